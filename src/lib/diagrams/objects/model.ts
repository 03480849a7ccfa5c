import type { Face } from '#lib/diagrams/values.ts';
import type { Cell } from '#lib/trace/query/heap.ts';

/** What the Objects pane shows at one step, before anything has a place. */
export interface Heap {
  /** The selected frame first. */
  readonly frames: readonly Box[];
  /** Each with the key of the box that reached it first, which comes before it. */
  readonly objects: readonly { readonly box: Box; readonly parent: string }[];
  /** The key of the selected frame's `this`. */
  readonly receiver: string | null;
}

/** A frame or an object. */
export interface Box {
  readonly key: string;
  /** Null for a frame, and negative for the variables that a closure keeps. */
  readonly id: number | null;
  readonly title: string;
  /** Said quietly beside the title. */
  readonly note: string;
  /** It has just grown or shrunk. */
  readonly resized: boolean;
  readonly face: Face | null;
  readonly parts: readonly Part[];
}

/** A variable, field, array slot or entry, and what it holds. */
export interface Slot {
  /** As drawn, and so kept short. */
  readonly label: string;
  readonly text: string;
  /** The same two in full: `#cards[3]` and `Card #31`. */
  readonly path: string;
  readonly name: string;
  /** The id of the box that it refers to. */
  readonly target: number | null;
  readonly face: Face | null;
  readonly changed: boolean;
  /** It is the one that the chosen part of a line reads or writes. */
  readonly chosen: boolean;
  readonly cell: Cell | null;
}

/** Stands for the items left out of a long list. `list` names the list in `Unfolded`. */
export interface Fold {
  readonly list: string;
  readonly first: number;
  readonly hidden: number;
  /** The ids of the objects folded away. Read only on demand, and not for a huge list. */
  targets(): number[];
}

export interface Page {
  readonly list: string;
  readonly first: number;
  readonly size: number;
  readonly total: number;
}

export type Part =
  | { readonly kind: 'row'; readonly slot: Slot }
  /** A field whose array is drawn inside this box, in the parts that follow. */
  | { readonly kind: 'inner'; readonly slot: Slot }
  | { readonly kind: 'chips'; readonly items: readonly (Slot | Fold)[] }
  | { readonly kind: 'fold'; readonly fold: Fold }
  | { readonly kind: 'page'; readonly page: Page }
  | { readonly kind: 'note'; readonly text: string };

/** What the reader has opened: long lists, each with the first item of its page; far objects. */
export interface Unfolded {
  readonly pages: ReadonlyMap<string, number>;
  readonly objects: ReadonlySet<number>;
}

export const closureId = (instance: number): number => -1 - instance;
export const isClosure = (id: number | null): boolean => id !== null && id < 0;
export const objectKey = (id: number): string => `object ${id}`;
export const isFold = (item: Slot | Fold): item is Fold => 'hidden' in item;

export function slotsOf(part: Part): Slot[] {
  if (part.kind === 'chips') return part.items.flatMap((item) => (isFold(item) ? [] : [item]));
  return 'slot' in part ? [part.slot] : [];
}

export function plainBox(key: string, id: number | null, title: string, parts: Part[]): Box {
  return { key, id, title, note: '', resized: false, face: null, parts };
}

/** The ids that a box's arrows lead to, from top to bottom. A chip has none. */
export function targetsOf({ parts }: Box): number[] {
  return parts.flatMap((part) => (part.kind === 'row' ? (part.slot.target ?? []) : []));
}
