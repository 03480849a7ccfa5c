export interface Run {
  readonly from: number;
  readonly count: number;
  readonly shown: boolean;
}

/**
 * Cuts a list into runs that are shown and runs that are folded, so that it takes at most `room`
 * places, a fold taking one. The `wanted` indexes come first, then those from the start.
 */
export function choose(total: number, room: number, wanted: readonly number[]): Run[] {
  if (total <= room) return [{ from: 0, count: total, shown: true }];
  let chosen: number[] = [];
  for (const index of [...wanted, ...Array(room).keys()]) {
    if (index < 0 || index >= total || chosen.includes(index)) continue;
    const tried = [...chosen, index].sort((a, b) => a - b);
    const folds = runsOf(tried, total).filter(({ shown }) => !shown);
    if (tried.length + folds.length <= room) chosen = tried;
  }
  return runsOf(chosen, total);
}

function runsOf(indexes: readonly number[], total: number): Run[] {
  const runs: Run[] = [];
  let next = 0;
  for (const index of indexes) {
    if (index > next) runs.push({ from: next, count: index - next, shown: false });
    const { from, count } = runs.at(-1)?.shown ? runs.pop()! : { from: index, count: 0 };
    runs.push({ from, count: count + 1, shown: true });
    next = index + 1;
  }
  return next < total ? [...runs, { from: next, count: total - next, shown: false }] : runs;
}
