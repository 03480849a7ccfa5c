export function last(list: string[]): string | undefined {
  return list[0];
}
