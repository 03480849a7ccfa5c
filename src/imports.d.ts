declare module '*?bundle' {
  const script: string;
  export default script;
}

declare module '*bundle-url' {
  const url: string;
  export default url;
}

declare module '*?exhibit' {
  const exhibit: import('#lib/debugger/exhibit.ts').Exhibit;
  export default exhibit;
}

declare module '*.svx' {
  const body: import('svelte').Component;
  export default body;
}

declare module 'virtual:glossary' {
  const definitions: readonly import('#lib/course/terms.ts').Definition[];
  export default definitions;
}

declare module 'virtual:search' {
  const index: string;
  export default index;
}

declare module 'virtual:course' {
  export const home: { readonly title: string; readonly summary: string };
  export const parts: readonly import('#lib/course/outline.ts').Part[];
  export const chapters: readonly import('#lib/course/outline.ts').Chapter[];
}

declare module '*?task' {
  const task: import('#lib/notebook/labs/kit.ts').Task;
  export default task;
}
