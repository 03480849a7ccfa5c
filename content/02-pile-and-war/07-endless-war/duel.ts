/** One round of War, on bare ranks that never tie. */
export function duel([one, two]: number[][]): void {
  const [a, b] = [one.shift()!, two.shift()!];
  if (a > b) one.push(b, a);
  else two.push(a, b);
}
