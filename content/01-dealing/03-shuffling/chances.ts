/** The chance that `draws` numbers from 1 to `range` are not all different. */
export function chanceOfATie(draws: number, range: number): number {
  let allDiffer = 1;
  for (let drawn = 0; drawn < draws; drawn++) {
    allDiffer *= Math.max(1 - drawn / range, 0);
  }
  return 1 - allDiffer;
}
