// The options of `readline-sync`, and the `$<…>` in its texts.
type Pattern = string | number | RegExp | ((answer: string) => unknown);
type Patterns = Pattern | readonly Pattern[] | null;

export interface Options {
  readonly prompt?: unknown;
  readonly hideEchoBack?: boolean;
  readonly mask?: string;
  readonly limit?: Patterns;
  readonly limitMessage?: string;
  readonly defaultInput?: string | number;
  readonly trueValue?: Patterns;
  readonly falseValue?: Patterns;
  readonly caseSensitive?: boolean;
  readonly keepWhitespace?: boolean;
  readonly guide?: boolean;
  readonly cancel?: boolean | string;
}

export function patternsOf(patterns: Patterns | undefined): Pattern[] {
  return [patterns ?? []].flat(2);
}

export function wordsOf(patterns: Patterns | undefined): string[] {
  const isWord = (pattern: Pattern): boolean => ['string', 'number'].includes(typeof pattern);
  return patternsOf(patterns).filter(isWord).map(String);
}

export function matches(answer: string, patterns: Patterns | undefined, options: Options): boolean {
  const fold = (text: string): string => (options.caseSensitive ? text : text.toLowerCase());
  return patternsOf(patterns).some((pattern) => {
    if (typeof pattern === 'string') return fold(answer) === fold(pattern);
    if (typeof pattern === 'number') return parseFloat(answer) === pattern;
    return typeof pattern === 'function' ? pattern(answer) : pattern.test(answer);
  });
}

/** The keys that a limit allows. `$<1-5>` is a range of them. */
export function keysOf(limit: Patterns | undefined): string[] {
  const range = (_: string, first: string, last: string): string => {
    const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
    const codes = Array.from(
      { length: Math.abs(to - from) + 1 },
      (_, n) => from + n * Math.sign(to - from),
    );
    return String.fromCharCode(...codes);
  };
  return [
    ...wordsOf(limit)
      .join('')
      .replace(/\$[<{](.)-(.)[>}]/g, range),
  ];
}

/** `y/n`, `1, 2, 3, 0`, `1...6 / 0` */
export function guideTo(words: readonly string[], shortensRuns = false): string {
  const runs: string[][] = [];
  for (const word of words) {
    const goesOn = shortensRuns && runs.at(-1)?.at(-1)!.charCodeAt(0) === word.charCodeAt(0) - 1;
    if (goesOn) runs.at(-1)!.push(word);
    else runs.push([word]);
  }
  const parts = runs.flatMap((run) => (run.length > 3 ? `${run[0]}...${run.at(-1)}` : run));
  return parts.join(parts.length > 2 ? ', ' : parts.length < words.length ? ' / ' : '/');
}

/** In `$<( [)limit(])>`, what is in parentheses shows only around a value that is not empty. */
export function filledIn(text: unknown, values: Readonly<Record<string, string>>): string {
  const placeholder = /\$[<{](?:\(([^]*?)\))?(\w+)(?:\(([^]*?)\))?[>}]/g;
  return `${text ?? ''}`.replace(placeholder, (whole, before = '', name: string, after = '') =>
    Object.hasOwn(values, name) ? values[name] && before + values[name] + after : whole,
  );
}
