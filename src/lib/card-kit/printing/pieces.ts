import type { CardLike } from '#lib/cards/notation.ts';
import { parseCards } from '#lib/cards/parse.ts';

/** A line of output as text, with each face in it, such as `10♦`, as a card. */
export function piecesOf(line: string): (string | CardLike)[] {
  return line
    .split(/(?<!\w)((?:10|[2-9AJQK])[♣♦♥♠])/)
    .map((piece, index) => (index % 2 === 1 ? parseCards(piece)[0] : piece));
}

/** Null if any word is no card, since these words come from the sandbox. */
export function cardsIn(words: readonly string[]): CardLike[] | null {
  try {
    return words.flatMap(parseCards);
  } catch {
    return null;
  }
}
