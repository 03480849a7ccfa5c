import { Trial } from './trial.ts';

const SHIFTS = ['shift', 'unshift', 'splice'];
const SORTS = ['sort', 'toSorted'];

let isWatching = false;

/** The runner calls this before it locks the built-ins. */
export function watchShifts(): void {
  if (isWatching) return;
  isWatching = true;
  for (const name of [...SHIFTS, ...SORTS]) {
    const original = Reflect.get(Array.prototype, name);
    const watched = function (this: unknown[], ...args: unknown[]): unknown {
      Trial.current.shifts.add(name);
      return Reflect.apply(original, this, args);
    };
    Reflect.set(Array.prototype, name, watched);
  }
}

function calledIn(action: () => void, names: readonly string[]): string[] {
  watchShifts();
  Trial.current.shifts.clear();
  action();
  return [...Trial.current.shifts].filter((name) => names.includes(name));
}

/** Which of `shift`, `unshift` and `splice` are called in `action`. They move items in no steps. */
export function shiftsIn(action: () => void): string[] {
  return calledIn(action, SHIFTS);
}

export function callsSort(action: () => void): boolean {
  return calledIn(action, SORTS).length > 0;
}
