// The sections of the course's manifest, which lib/course/manifest.ts writes.

declare module 'virtual:course/site' {
  export const title: string;
  export const language: string;
  export const pages: readonly import('#lib/course/config.ts').AddedPage[];
  export const preludes: readonly string[];
  /** The site holds the private tests and the withheld solutions. */
  export const isForTeachers: boolean;
}

declare module 'virtual:course/assignments' {
  const assignments: readonly import('#lib/course/assignments/assignment.ts').Assignment[];
  export default assignments;
}

declare module 'virtual:course/outline' {
  export const home: Readonly<Record<'title' | 'summary' | 'tagline' | 'audience', string>>;
  export const parts: readonly import('#lib/course/outline.ts').Part[];
  export const chapters: readonly import('#lib/course/outline.ts').Chapter[];
}

declare module 'virtual:course/lessons' {
  interface Lesson {
    readonly default: import('svelte').Component;
    readonly faceupFigures: readonly import('#lib/ui/lazy.svelte.ts').Lazy<unknown>[];
  }
  const bySlug: ReadonlyMap<string, () => Promise<Lesson>>;
  export default bySlug;
}

declare module 'virtual:course/programs' {
  const byAddress: ReadonlyMap<string, () => Promise<import('#lib/debugger/exhibit.ts').Exhibit>>;
  export default byAddress;
}

declare module 'virtual:course/exercises' {
  const byId: ReadonlyMap<
    string,
    () => Promise<import('#lib/notebook/exercises/exercise.ts').Exercise>
  >;
  export default byId;
}

declare module 'virtual:course/projects' {
  const byId: ReadonlyMap<
    string,
    () => Promise<import('#lib/notebook/projects/project.ts').Project>
  >;
  export default byId;
}

declare module 'virtual:course/labs' {
  const byId: ReadonlyMap<string, () => Promise<import('#lib/notebook/labs/built-lab.ts').Kit>>;
  export default byId;
}

declare module 'virtual:course/pages' {
  const byPath: ReadonlyMap<string, () => Promise<import('svelte').Component>>;
  export default byPath;
}

declare module 'virtual:course/library' {
  const texts: Readonly<Record<string, string>>;
  export default texts;
}

declare module 'virtual:course/examples' {
  const examples: readonly import('#lib/playground/example.ts').Example[];
  export default examples;
}

declare module 'virtual:course/glossary' {
  const glossary: {
    readonly definitions: readonly import('#lib/course/terms.ts').Definition[];
    readonly languages: readonly import('#lib/course/terms.ts').Language[];
    readonly title: string;
    readonly note?: string;
  };
  export default glossary;
}

declare module 'virtual:course/search' {
  const index: string;
  export default index;
}

declare module 'virtual:course/views' {
  export const paneTitles: Readonly<Record<string, string>>;
  const views: readonly import('#lib/debugger/plugin-views.ts').Views[];
  export default views;
}

declare module 'virtual:course/files' {
  const paths: readonly string[];
  export default paths;
}
