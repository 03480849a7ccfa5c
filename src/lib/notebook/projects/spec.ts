/** Something to look for in a learner's source or recording. See docs/authoring/projects.md. */
export type Sign =
  | { readonly kind: 'one class' }
  | { readonly kind: 'repeated loop' }
  | { readonly kind: 'no family' }
  | { readonly kind: 'kind test' }
  | { readonly kind: 'refused override' }
  | { readonly kind: 'wide class'; readonly having: string; readonly offers: readonly string[] }
  | { readonly kind: 'leaked collection' }
  | { readonly kind: 'changeable value'; readonly objects: number }
  | { readonly kind: 'shared state' }
  | { readonly kind: 'printing rules'; readonly calling: string }
  | { readonly kind: 'never called'; readonly method: string }
  | { readonly kind: 'calls out'; readonly madeBy: string; readonly to: string }
  | { readonly kind: 'live argument'; readonly to: string };

/** By file: text that it has exactly once, with what replaces it. Null takes the file away. */
export type Edits = Readonly<Record<string, Readonly<Record<string, string>> | null>>;

/** A whole program: one of the project's folders, `model` by default, with some edits. */
export interface Design {
  readonly folder?: string;
  readonly edit?: Edits;
}

export interface AdviceSpec {
  readonly sign: Sign;
  /** What it costs, and what to do about it. What was seen is put in front. */
  readonly why: string;
  /** Programs that work, and that draw this advice. */
  readonly shownBy: readonly Design[];
}

/** What `project.ts` exports as `project`. */
export interface ProjectSpec {
  readonly title: string;
  /** The learner answers these in writing. */
  readonly questions: readonly string[];
  /** By title. */
  readonly advice: Readonly<Record<string, AdviceSpec>>;
  /** The last milestones, by name, each with the edits that take it back out of the model. */
  readonly changes?: Readonly<Record<string, Edits>>;
  /** Labels the button that runs `checks/play/machine.ts`. */
  readonly play?: string;
  /** Names the edition, which otherwise changes whenever a test does. */
  readonly revision?: string;
}
