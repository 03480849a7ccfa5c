import { type FieldHooks, watchPrivateFields } from './fields.ts';
import { Luck } from './luck.ts';
import { Trial } from './trial.ts';

/** The recorder's hooks, which every module is given under the name in `MARK`. */
declare const ǂ: FieldHooks;

Trial.current = new Trial();
Math.random = Trial.random;
watchPrivateFields(ǂ);

/** Gives a learner's test the random numbers that it failed with. Call it before the test loads. */
export function replayLuck(turn: number): void {
  new Luck().turn = turn;
}

/** Runs one case of a test that has been loaded. A failure is thrown, for the debugger to show. */
export function replay(test: number, deal: string | null, onShow?: Trial['onShow']): void {
  if (onShow) Trial.current.onShow = onShow;
  Trial.current.run(test, deal);
  // It passed, so the failure was in a second run.
  Trial.current.run(test, deal);
}
