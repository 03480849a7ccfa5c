// @unrecorded
import { InputError, quote } from '#lib/text/input-error.ts';
import type { Suit } from './card.ts';
import { type CardLike, code, face } from './notation.ts';

const SUIT_MARKS: readonly (readonly [Suit, string])[] = [
  ['clubs', 'C♣♧'],
  ['diamonds', 'D♦♢'],
  ['hearts', 'H♥♡'],
  ['spades', 'S♠♤'],
];

// Every spelling of every card: rank first or suit first.
const SPELLINGS = new Map<string, CardLike>();
for (const [suit, marks] of SUIT_MARKS) {
  for (let rank = 1; rank <= 13; rank++) {
    const card = { rank, suit };
    const ranks = [code(card)[0], face(card).slice(0, -1)];
    for (const mark of marks) {
      for (const text of ranks) {
        SPELLINGS.set(text + mark, card).set(mark + text, card);
      }
    }
  }
}

// Emoji selectors, zero-width spaces and the like.
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

const BETWEEN_HANDS = /\s*[/／]\s*|[\r\n]\s*/;

/** Splits a list at spaces, commas and semicolons of any width. */
export function words(text: string): string[] {
  return text.replace(INVISIBLE, '').match(/[^\s,;，；、]+/g) ?? [];
}

function parseCard(word: string): CardLike {
  const card = SPELLINGS.get(word.normalize('NFKC').toUpperCase());
  if (card) return { ...card };
  throw new InputError(
    `${quote(word)} is not a card. ` +
      'Write a rank and a suit, such as 10♦, 10d or TD.',
  );
}

function parseUnseen(text: string, seen: Set<string>): CardLike[] {
  return words(text).map((word) => {
    const card = parseCard(word);
    if (seen.has(code(card))) {
      throw new InputError(
        `${quote(word)} is repeated: ` +
          `a deck has only one ${code(card)} (${face(card)}).`,
      );
    }
    seen.add(code(card));
    return card;
  });
}

/** Reads typed cards. An unknown or repeated one is an `InputError`. */
export function parseCards(text: string): CardLike[] {
  return parseUnseen(text, new Set());
}

/** Reads hands, maybe empty, separated by `/` or a line break. */
export function parseHands(text: string): CardLike[][] {
  const seen = new Set<string>();
  return text
    .trim()
    .split(BETWEEN_HANDS)
    .map((hand) => parseUnseen(hand, seen));
}
