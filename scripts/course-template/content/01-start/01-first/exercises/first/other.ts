export function last(list: string[]): string | undefined {
  return list.at(-1);
}
