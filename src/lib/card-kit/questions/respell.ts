import { ACE, KING, SUITS } from '#lib/cards/card.ts';
import { code, face, rankFace, spoken, SUIT_SYMBOLS } from '#lib/cards/notation.ts';

const OUTLINES = { clubs: '♧', diamonds: '♢', hearts: '♡', spades: '♤' };

const SPELLINGS = SUITS.flatMap((suit) =>
  Array.from({ length: KING }, (_, index) => {
    const card = { rank: ACE + index, suit };
    const ranks = `(?:${rankFace(card.rank)}|${code(card)[0]}|${spoken(card).split(' ')[0]})`;
    const mark = `[${suit[0]}${SUIT_SYMBOLS[suit]}${OUTLINES[suit]}]\\uFE0F?`;
    const ways = [`(?:the )?${ranks} (?:of )?${suit}`, `${ranks} ?${mark}`];
    const whole = `(?<![\\p{L}\\p{N}])(?:${ways.join('|')})(?![\\p{L}\\p{N}])`;
    return { pattern: new RegExp(whole, 'giu'), text: face(card) };
  }),
);

/** Writes `QH`, `q ♡` and `queen of hearts` as `Q♥`, wherever they stand in a text. */
export function respell(text: string): string {
  return SPELLINGS.reduce((sofar, one) => sofar.replace(one.pattern, one.text), text);
}
