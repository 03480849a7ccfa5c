import { SUITS } from '#lib/cards/card.ts';
import { parseCards } from '#lib/cards/parse.ts';

/** Cards in notation, where lower case means face down. Equal cards are the same object. */
export function placed(text) {
  return (text.match(/\S+/g) ?? []).map((word) => {
    const [{ rank, suit }] = parseCards(word);
    const id = SUITS.indexOf(suit) * 13 + rank;
    return { id, rank, suit, faceUp: word === word.toUpperCase(), badge: null };
  });
}

export function many(count, faceUp, firstId = 100) {
  return Array.from({ length: count }, (_, n) => ({ ...placed('AS')[0], id: firstId + n, faceUp }));
}

/** `piles` maps a pile's number to its cards, bottom first. */
export function sceneOf(layout, piles, flights = [], variables = new Map()) {
  const cardsOf = (cards = '') => (typeof cards === 'string' ? placed(cards) : cards);
  return { layout, piles: layout.piles.map((_, pile) => cardsOf(piles[pile])), flights, variables };
}

export function held(name, text, from = null) {
  return { holder: 'variable', name, cards: placed(text), from };
}
