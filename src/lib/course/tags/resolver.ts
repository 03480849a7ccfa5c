import type { Work } from '#lib/course/outline.ts';

/** A tag as an author wrote it. An attribute with no value holds the empty string. */
export interface Tag {
  readonly type: 'tag';
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly (Tag | Prose)[];
  /** What it holds, if that is text. */
  readonly text?: string;
  readonly parent: Tag | null;
  readonly line: number;
}

/** A node of Markdown's own syntax tree. */
export interface Prose {
  readonly type: string;
  value?: string;
  url?: string;
  children?: (Tag | Prose)[];
  readonly position?: { readonly start: { readonly line: number } };
}

/** A string is Markdown that is still to be read. */
export type Node = Tag | Prose | string;

export function isTag(node: Node, name?: string): node is Tag {
  return typeof node !== 'string' && node.type === 'tag' && (!name || (node as Tag).name === name);
}

/** A node and all that is in it, in the order of the text. */
export function within(node: Tag | Prose): (Tag | Prose)[] {
  return [node, ...(node.children ?? []).flatMap(within)];
}

/**
 * Turns one kind of tag into Svelte markup when the site is built. To report a mistake, throw an `Error`
 * that says the remedy: the lesson's file and the tag's line are added to it.
 */
export interface Resolver {
  readonly required?: readonly string[];
  readonly optional?: readonly string[];
  /** Goes inside a sentence. Any other tag stands on lines of its own. */
  readonly inline?: boolean;
  /** What goes between its opening and closing tags. Left out: nothing. */
  readonly holds?: 'markdown' | 'text';
  /** Puts it on the chapter's checklist under its `name`. Every page asks, so it must be quick. */
  work?(tag: Tag, chapter: ChapterPlace): Pick<Work, 'kind' | 'title' | 'starter'> | null;
  resolve(tag: Tag, lesson: Lesson): string | Promise<string>;
}

export interface ChapterPlace {
  /** `war` */
  readonly slug: string;
  /** `content/02-pile-and-war/06-war` */
  readonly folder: string;
}

export interface IslandOptions {
  /** Props of the type `() => Promise<default export>`, each given as a module's specifier. */
  readonly loaders?: Readonly<Record<string, string>>;
  /** HTML that the component gets as `slots: Snippet[]`. */
  readonly slots?: readonly string[];
  /** As wide as the page, not as the prose. */
  readonly wide?: boolean;
}

/** The lesson being built. */
export interface Lesson extends ChapterPlace {
  /** From its page to the top of the site, wherever that is hosted. */
  readonly root: string;
  /** Every tag in it, nested ones too, in order. */
  readonly tags: readonly Tag[];
  /** Markdown and tags as markup. */
  render(nodes: readonly Node[], options?: { inline?: boolean }): Promise<string>;
  /** Draws a component (`#lib/…/X.svelte`) whose script comes with the lesson's. Props must be JSON. */
  still(component: string, props: object): string;
  /**
   * Draws a component, whose script loads when it nears the viewport. Props must be JSON. Its
   * element's id is `anchorOf(tag)`, and it gains `data-ready` once it works.
   */
  island(tag: Tag, component: string, props: object, options?: IslandOptions): string;
  /** Remembers JSON between builds, until the key, the engine or a file that it read changes. */
  cached<T>(key: unknown, compute: () => T | Promise<T>): Promise<T>;
}

/** `exercise-full-deck`; for a tag with no name, its line stands in. */
export function anchorOf({ name, attributes, line }: Tag): string {
  return `${name.toLowerCase()}-${attributes.name ?? line}`;
}

export function textOf({ text = '' }: Tag): string {
  return text;
}

/** An attribute that lists names, separated by spaces or commas. */
export function listOf(attribute = ''): string[] {
  return attribute.split(/[\s,]+/).filter(Boolean);
}
