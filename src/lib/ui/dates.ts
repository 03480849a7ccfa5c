/** A moment as the reader's language and zone write it. */
export function describeTime(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
