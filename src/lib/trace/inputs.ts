/** What the learner gives a run from outside. Each has the step at which it was given. */
export type Input = TypedAnswer | SentEvent | BenchCall;

/** Answers are taken in order, whichever step asks. Null cancels the question. */
export interface TypedAnswer {
  readonly step: number;
  readonly answer: string | null;
}

/** Goes to the machine where it rests at `step`. */
export interface SentEvent {
  readonly step: number;
  readonly event: { readonly type: string };
}

/** Runs before the statement of `step`. Calls with the same step are one visit to the Bench. */
export interface BenchCall {
  readonly step: number;
  readonly code: string;
}

export const isAnswer = (input: Input): input is TypedAnswer => 'answer' in input;
export const isEvent = (input: Input): input is SentEvent => 'event' in input;
export const isCall = (input: Input): input is BenchCall => 'code' in input;
