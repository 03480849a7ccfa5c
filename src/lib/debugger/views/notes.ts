import type { Recording } from '#lib/trace/query/recording.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { stepBackOver } from '#lib/trace/query/stepping.ts';

/** The step that changes are marked from: a frame's own step before this one. */
export function sinceOf(recording: Recording, frame: Frame, step: number): number {
  return frame.step === step ? stepBackOver(recording, step) : frame.step;
}
