import type { Frame } from '#lib/trace/query/stack.ts';

/** Who makes or takes a call: an object, a class, a file of plain functions, or the machine. */
export interface Party {
  /** `Pile #2`, `report.ts` */
  readonly name: string;
  /** Objects of one class share a lifeline when there are many. */
  readonly className: string | null;
  /** `#2`, to tell it from the others on a shared lifeline. */
  readonly number: string;
}

export interface Call {
  readonly party: Party;
  readonly frame: Frame;
  /** Its first step, and the first step after it. */
  readonly start: number;
  end: number;
  /** How many calls it is, counting itself and all those inside it. */
  size: number;
  readonly calls: Call[];
}
