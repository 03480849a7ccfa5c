import type { Recording } from '#lib/trace/query/recording.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { isLearners } from './project.ts';

/** After a call, a test may ask a few questions to learn what it did. */
const MOST_CALLS = 4;

/**
 * Where a failed test opens: at the learner's own throw, or else at the start of the latest call of
 * theirs that the failure's message names, or of the last one.
 */
export function failingCall(recording: Recording, message: string): number {
  const { program, stack, lastStep } = recording;
  const isOwn = ({ file }: { file: number }): boolean => isLearners(program.files[file].path);
  if (isOwn(recording.siteAt(lastStep))) return lastStep;
  const calls: { name: string; first: number }[] = [];
  let step = recording.findStep(lastStep, -1, isOwn);
  while (step !== null && calls.length < MOST_CALLS) {
    const outermost: Frame = stack.at(step).findLast(({ site }) => isOwn(site))!;
    if (outermost.scope.kind !== 'function') break;
    const caller = stack.callerOf(outermost.step);
    calls.push({ name: outermost.scope.name, first: caller + 1 });
    step = recording.findStep(caller, -1, isOwn);
  }
  const named = calls.find(({ name }) => name && message.includes(`${name}(`));
  return (named ?? calls[0])?.first ?? lastStep;
}
