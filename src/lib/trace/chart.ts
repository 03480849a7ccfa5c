/** A machine's definition as plain data: all that a statechart needs. */
export interface Chart {
  /** Parents come before their children. The root is left out. */
  readonly states: readonly ChartState[];
  readonly edges: readonly ChartEdge[];
  /** Present if the machine as a whole is parallel, or invokes actors. */
  readonly root?: ChartState;
}

export interface ChartState {
  /** The keys from the root down: `war.staking`. */
  readonly id: string;
  readonly name: string;
  readonly parent: string | null;
  readonly initial: boolean;
  readonly final: boolean;
  readonly description: string;
  /** The names of its entry actions. */
  readonly entry: readonly string[];
  /** The names of the actors that run while it is active, if there are any. */
  readonly invokes?: readonly string[];
  readonly type?: 'parallel' | 'history';
}

export interface ChartEdge {
  /** Null for a transition on the root. */
  readonly from: string | null;
  /** Null for a transition that stays where it is. */
  readonly to: string | null;
  /** Empty for `always`. The driver's own event is `next`. */
  readonly event: string;
  readonly guard: string | null;
  /** Absent for an event that can be sent. An `actor` is an invoked one, or a state's own regions. */
  readonly kind?: 'delay' | 'actor' | 'forbidden';
}

/** Where a machine stands at one step. Edges are indexes into `Chart.edges`. */
export interface ChartPosition {
  /** The innermost active states: one, unless the machine has parallel regions. */
  readonly active: readonly string[];
  /** The edges taken so far for the current event, in order. */
  readonly taken: readonly number[];
  /** The guards tried so far for that event; `passed` is null while one is running. */
  readonly guards: readonly { readonly edge: number; readonly passed: boolean | null }[];
}
