import { Trial } from './trial.ts';

Math.random = Trial.random;

/** Runs one case of a test that has been loaded. A failure is thrown, for the debugger to show. */
export function replay(test: number, deal: string | null, onShow: Trial['onShow']): void {
  Trial.current.onShow = onShow;
  Trial.current.run(test, deal);
}
