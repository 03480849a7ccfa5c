import type { Site } from '#lib/trace/program.ts';
import type { Task } from './call-words.ts';
import type { Deed } from './deed.ts';

export type Mood = 'running' | 'waiting' | 'thrown' | 'ended';

/** What is printed beside a line. */
export interface Note extends Pick<Deed, 'kind' | 'object'> {
  readonly text: string;
  /** The latest press brought it. */
  readonly isNew: boolean;
  /** The step whose operands go before it, once they are known. */
  readonly operandsOf?: number;
}

/** Names the calls that a click opens or closes. */
export interface Fold {
  readonly step: number;
  readonly isOpen: boolean;
}

/** A row that may have calls under it. */
interface Caller {
  notes: Note[];
  calls: Excerpt[];
  fold?: Fold;
}

export interface LineRow extends Caller {
  readonly kind: 'line';
  readonly line: number;
  /** The step that it took in this call's present pass. */
  step?: number;
  /** The statement at which a frame stands, if part of it is on this line. */
  span?: Site;
  mood?: Mood;
  /** The call went past it. */
  isSkipped?: boolean;
  isClass?: boolean;
}

export interface TaskRow extends Caller, Task {
  readonly kind: 'task';
  readonly step: number;
  readonly inFocus: boolean;
}

export interface StateRow {
  readonly kind: 'state';
  readonly name: string;
  readonly step: number;
  readonly isCurrent: boolean;
}

/** Lines or calls that are left out. */
export interface GapRow {
  readonly kind: 'gap';
  /** Tells it from the other rows of its excerpt. */
  readonly line: number;
  readonly text: string;
}

/** One call: the lines of its function, with the calls that they made. */
export interface Excerpt {
  readonly frame: number;
  /** Its latest step. */
  readonly step: number;
  readonly name: string;
  readonly file: number;
  readonly given: string;
  /** Says which calls between this one and its caller are folded away. */
  readonly folded?: string;
  readonly rows: readonly (LineRow | GapRow)[];
}
