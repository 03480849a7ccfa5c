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

declare module '*?task' {
  const task: import('#lib/notebook/labs/built-lab.ts').Task;
  export default task;
}
