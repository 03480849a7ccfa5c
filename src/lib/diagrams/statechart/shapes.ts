import type { Point, Rect } from '#lib/diagrams/geometry.ts';

/** Where everything in a statechart goes. Plain data, so it can be worked out at build time. */
export interface ChartLayout {
  readonly bounds: Rect;
  /** Parents come before their children. */
  readonly states: readonly StateShape[];
  readonly arrows: readonly ArrowShape[];
  /** The mark of each initial state: from its dot to the state. */
  readonly starts: readonly (readonly Point[])[];
}

export interface StateShape extends Rect {
  readonly id: string;
  readonly name: string;
  /** `any` stands for the root, as the source of its transitions; a `stub`, for a state left out. */
  readonly kind: 'plain' | 'final' | 'group' | 'any' | 'stub';
  /** Shown under a state's name, or after a group's: `parallel`, `invokes cut`. */
  readonly note?: string;
  /** It is one of the parts of a parallel state. */
  readonly isRegion?: true;
}

/** Transitions with the same source and target share one arrow. */
export interface ArrowShape {
  readonly edges: readonly number[];
  readonly points: readonly Point[];
  /** It has no target, or its target is left out. */
  readonly dashed: boolean;
  readonly label: (Rect & { readonly lines: readonly LabelLine[] }) | null;
}

export interface LabelLine {
  readonly edge: number;
  readonly text: string;
  /** It names a guard, and has room for the guard's result. */
  readonly guard: boolean;
}

export const LABEL_SIZE = 11.5;
export const LABEL_LINE = 14;
export const NAME_SIZE = 13;
