/** What a command found, once for scripts and once for people. */
export interface Output {
  readonly data: object;
  readonly lines: readonly string[];
}

export function print({ data, lines }: Output, json = false): void {
  console.log(json ? JSON.stringify(data) : lines.join('\n'));
}
