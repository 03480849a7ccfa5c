/** Each has a `--code-…` colour in the theme, but for plain text. */
export const COLOURS = [
  'plain',
  'keyword',
  'function',
  'type',
  'string',
  'constant',
  'comment',
] as const;

export type Colour = (typeof COLOURS)[number];

/** How a text is coloured: pairs of a length and an index into `COLOURS`, end to end. */
export type Colouring = readonly number[];

export interface Token {
  readonly text: string;
  readonly colour: Colour;
  /** Its offset in the whole text. */
  readonly start: number;
}

/** A text as lines of tokens. Whatever the colouring does not reach is plain. */
export function colouredLines(text: string, colouring: Colouring): Token[][] {
  const lines: Token[][] = [[]];
  for (let start = 0, pair = 0; start < text.length; pair += 2) {
    const colour = COLOURS[colouring[pair + 1] ?? 0];
    const run = text.slice(start, start + (colouring[pair] ?? Infinity));
    run.split('\n').forEach((part, index) => {
      if (index > 0) {
        lines.push([]);
        start++;
      }
      if (part) lines.at(-1)!.push({ text: part, colour, start });
      start += part.length;
    });
  }
  if (text.endsWith('\n')) lines.pop();
  return lines;
}
