import { ESCAPES } from '#lib/debugger/views/plain-text.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import { type Style, styleAfter } from './styles.ts';

export interface Span {
  readonly text: string;
  readonly style: Style;
}

interface Styled {
  readonly spans: Span[];
  /** What the text after it starts with. */
  readonly style: Style;
}

/** A line as a terminal would leave it, after any return to its start or erasure. */
export function styled(printed: string, style: Style = {}): Styled {
  let cells: Span[] = [];
  let column = 0;
  // Splitting gives each stretch of text, and then the two parts of the code after it.
  const parts = printed.split(ESCAPES);
  for (let at = 0; at < parts.length; at += 3) {
    const [text, numbers, command] = parts.slice(at, at + 3);
    for (const character of text) {
      if (character === '\r') column = 0;
      else if (character === '\b') column = Math.max(column - 1, 0);
      else if (character !== '\x07') cells[column++] = { text: character, style };
    }
    if (command === 'm') style = styleAfter(style, numbers);
    if (command === 'G') column = Math.min(Math.max(Number(numbers) - 1 || 0, 0), cells.length);
    if (command === 'K' && numbers !== '1') cells = cells.slice(0, column);
    if (command === 'K' && Number(numbers) > 0) cells.fill({ text: ' ', style: {} }, 0, column);
  }
  return { spans: joined(cells), style };
}

function joined(cells: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const cell of cells) {
    const last = spans.at(-1);
    if (last?.style === cell.style)
      spans[spans.length - 1] = { ...last, text: last.text + cell.text };
    else spans.push(cell);
  }
  return spans;
}

/** The style that each line starts with, since a colour lasts until it is changed. */
export const openingStyles = remembered(({ output }: Recording): Style[] => {
  const styles: Style[] = [{}];
  for (const line of output) {
    styles.push(line.includes('\x1b') ? styled(line, styles.at(-1)).style : styles.at(-1)!);
  }
  return styles;
});
