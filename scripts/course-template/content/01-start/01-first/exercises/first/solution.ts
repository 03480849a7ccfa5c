export function last(list: string[]): string | undefined {
  return list[list.length - 1];
}
