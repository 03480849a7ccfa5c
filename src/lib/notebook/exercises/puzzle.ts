import { colouredLines, COLOURS } from '#lib/editor/colouring.ts';
import { hash } from '#lib/notebook/harness/hash.ts';
import type { Listing } from './exercise.ts';

export interface Row extends Listing {
  /** Which of the loose lines it is, or null for a line that stays put. */
  readonly piece: number | null;
  /** How many brackets are open around it. */
  readonly depth: number;
}

function trimmedLines({ text, colouring }: Listing): Listing[] {
  return colouredLines(text, colouring).map((tokens) => {
    const whole = tokens.map((token) => token.text).join('');
    let indent = whole.length - whole.trimStart().length;
    const colours = tokens.flatMap(({ text: { length }, colour }) => {
      const cut = Math.min(indent, length);
      indent -= cut;
      return cut === length ? [] : [length - cut, COLOURS.indexOf(colour)];
    });
    return { text: whole.trimStart(), colouring: colours };
  });
}

const count = (text: string, marks: RegExp): number => text.match(marks)?.length ?? 0;

/** The lines that a solution adds to its starter, loose, between the lines that they share. */
export class Puzzle {
  readonly #before: Listing[];
  readonly #loose: Listing[];
  readonly #after: Listing[];

  constructor(starter: Listing, solution: Listing) {
    const [given, lines] = [trimmedLines(starter), trimmedLines(solution)];
    let [head, tail] = [0, 0];
    while (head < lines.length && lines[head].text === given[head]?.text) head++;
    const most = Math.min(lines.length, given.length) - head;
    while (tail < most && lines.at(-tail - 1)!.text === given.at(-tail - 1)!.text) tail++;
    this.#before = lines.slice(0, head);
    this.#loose = lines.slice(head, lines.length - tail).filter(({ text }) => text);
    this.#after = lines.slice(lines.length - tail);
  }

  /** A saved order if it still fits, and otherwise the jumble that everyone starts from. */
  orderFrom(saved: readonly number[] = []): readonly number[] {
    const pieces = [...this.#loose.keys()];
    if (saved.length === pieces.length && pieces.every((n) => saved.includes(n))) return saved;
    const key = (piece: number): string => hash(piece + this.#loose[piece].text);
    pieces.sort((a, b) => (key(a) < key(b) ? -1 : 1));
    return pieces.every((piece, place) => piece === place) ? pieces.reverse() : pieces;
  }

  /** Indented by their brackets as they now stand, so that indentation gives nothing away. */
  rows(order: readonly number[]): Row[] {
    const fixed = (line: Listing): Omit<Row, 'depth'> => ({ ...line, piece: null });
    const loose = order.map((piece) => ({ ...this.#loose[piece], piece }));
    let open = 0;
    return [...this.#before.map(fixed), ...loose, ...this.#after.map(fixed)].map((row) => {
      const depth = Math.max(0, open - count(row.text, /^[)\]}]/));
      open += Math.sign(count(row.text, /[([{]/g) - count(row.text, /[)\]}]/g));
      return { ...row, depth };
    });
  }

  code(order: readonly number[]): string {
    const lines = this.rows(order).map(({ text, depth }) => text && '  '.repeat(depth) + text);
    return `${lines.join('\n')}\n`;
  }
}

/** The order with one piece a place earlier or later. At either end, nothing moves. */
export function moved(order: readonly number[], piece: number, by: 1 | -1): readonly number[] {
  const other = order[order.indexOf(piece) + by] ?? piece;
  return order.map((each) => (each === piece ? other : each === other ? piece : each));
}
