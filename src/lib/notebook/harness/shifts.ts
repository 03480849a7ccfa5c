import { Trial } from './trial.ts';

let isWatching = false;

/** The runner calls this before it locks the built-ins. */
export function watchShifts(): void {
  if (isWatching) return;
  isWatching = true;
  for (const name of ['shift', 'unshift', 'splice'] as const) {
    const original = Array.prototype[name];
    const watched = function (this: unknown[], ...args: unknown[]): unknown {
      Trial.current.shifts.add(name);
      return Reflect.apply(original, this, args);
    };
    Reflect.set(Array.prototype, name, watched);
  }
}

/** Which of `shift`, `unshift` and `splice` are called in `action`. They move items in no steps. */
export function shiftsIn(action: () => void): string[] {
  watchShifts();
  Trial.current.shifts.clear();
  action();
  return [...Trial.current.shifts];
}
