import type { Point, Rect, Size } from '#lib/diagrams/geometry.ts';
import type { Cell } from '#lib/trace/query/heap.ts';

/** The name of a variable or field, beside the node that it refers to or the slot that it indexes. */
export interface Pointer {
  readonly name: string;
  /** For the text twin: `mid is 5`. */
  readonly spoken: string;
  /** It belongs to a caller. */
  readonly quiet: boolean;
  readonly changed: boolean;
  readonly chosen: boolean;
}

export type Look = 'node' | 'slot' | 'bucket' | 'fold' | 'caption' | 'title' | 'fact' | 'end';

/** Anything that has a place. It keeps its key from step to step, and so can glide. */
export interface Piece extends Rect {
  readonly key: string;
  readonly look: Look;
  readonly text: string;
  /** Under a node's text, or after a title. */
  readonly details?: readonly string[];
  readonly colour?: string;
  /** `Link #3`, or `ranks[2]`. Without one, it has no button. */
  readonly name?: string;
  /** Its text in full. */
  readonly spoken?: string;
  /** The object that it stands for. */
  readonly id?: number;
  /** A node's number, by which sentences and the Bench name it. */
  readonly number?: number;
  /** What a click asks about. */
  readonly asks?: { readonly cell: Cell; readonly path: string };
  /** What a click unfolds. */
  readonly opens?: { readonly list: string; readonly first: number };
  readonly pointers?: readonly Pointer[];
  /** Where its pointers go. By default, wherever there is room. */
  readonly side?: Side;
  readonly changed?: boolean;
  /** The line that runs next reads or writes it. */
  readonly used?: boolean;
  readonly chosen?: boolean;
  /** Nothing leads to it any more. */
  readonly cutOff?: boolean;
}

export type Side = 'above' | 'below' | 'left' | 'right';

/** `level` joins neighbours in a row, `over` jumps along it, and `wrap` goes on to another line. */
export type Route = 'level' | 'over' | 'wrap' | 'down' | 'straight';

export interface Wire {
  readonly from: string;
  readonly to: string;
  readonly route: Route;
  /** How far it keeps to the side of the direct way. */
  readonly offset?: number;
  /** The head is at `from`, at `to` (the default), at both or at neither. */
  readonly heads?: 'from' | 'both' | 'none';
  readonly label?: string;
  readonly changed?: boolean;
  readonly chosen?: boolean;
  /** It breaks the shape. */
  readonly stray?: boolean;
}

/** A pointer with a place. */
export interface Tag extends Pointer, Rect {
  readonly key: string;
  /** The tip of its arrow, from its own corner. Only the first tag on a piece has one. */
  readonly arrow: (Point & { readonly side: Side }) | null;
}

/** One shape, with its own origin. */
export interface Drawing extends Size {
  /** `list of 3` */
  readonly shape: string;
  readonly pieces: readonly Piece[];
  readonly wires: readonly Wire[];
  readonly words: readonly string[];
}

/** A drawing under its title, in its place in the picture. */
export interface Panel extends Rect {
  readonly key: string;
  readonly name: string;
  readonly pieces: readonly Piece[];
  readonly wires: readonly Wire[];
  readonly tags: readonly Tag[];
  readonly words: readonly string[];
}

export function moved<Placed extends Point>(placed: Placed, { x, y }: Point): Placed {
  return { ...placed, x: placed.x + x, y: placed.y + y };
}
