import type { CardLike } from '#lib/cards/notation.ts';
import { parseCards } from '#lib/cards/parse.ts';

/** A line of output as text, with each face in it, such as `10♦`, as a card. */
export function piecesOf(line: string): (string | CardLike)[] {
  return line
    .split(/(?<!\w)((?:10|[2-9AJQK])[♣♦♥♠])/)
    .map((piece, index) => (index % 2 === 1 ? parseCards(piece)[0] : piece));
}
