// @unrecorded
import { SUITS } from '#lib/cards/card.ts';
import { code } from '#lib/cards/notation.ts';
import { words } from '#lib/cards/parse.ts';
import { Random } from '#lib/random/random.ts';

export interface DealOptions {
  /** How many hands the test is given. */
  readonly hands?: number;
  /** The fewest and the most cards in a hand. */
  readonly fewest?: number;
  readonly most?: number;
  /** How many deals are tried. */
  readonly deals?: number;
}

/** In the order that shrinking prefers: low cards first, and aces last, as they count both ways. */
export const DECK = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1].flatMap((rank) =>
  SUITS.map((suit) => code({ rank, suit })),
);

const write = (hands: string[][]): string => hands.map((hand) => hand.join(' ')).join(' / ');

/** The same deals every time, from the smallest hands to the largest. */
export function randomDeals(options: DealOptions): string[] {
  const { hands = 1, fewest = 0, most = 12, deals = 30 } = options;
  if (hands * most > DECK.length) throw new RangeError(`A deck has no ${hands} hands of ${most}.`);
  const random = new Random(1);
  return Array.from({ length: deals }, (_, index) => {
    const deck = [...DECK];
    const draw = (): string => deck.splice(random.nextInt(deck.length), 1)[0];
    const size = fewest + Math.round(((most - fewest) * (index + 1)) / deals);
    const sizeOf = (seat: number): number =>
      seat === index % hands ? size : fewest + random.nextInt(size - fewest + 1);
    return write(
      Array.from({ length: hands }, (_, seat) => Array.from({ length: sizeOf(seat) }, draw)),
    );
  });
}

/** The deals one move simpler: a run of cards gone, a card gone from each hand, a card lowered. */
export function* simplerDeals(deal: string, fewest: number): Generator<string> {
  const hands = deal.split('/').map(words);
  const changed = (seat: number, start: number, count: number, ...put: string[]): string => {
    const next = hands.map((hand) => [...hand]);
    next[seat].splice(start, count, ...put);
    return write(next);
  };
  for (const [seat, { length }] of hands.entries()) {
    for (let count = length - fewest; count > 0; count--) {
      for (let start = 0; start + count <= length; start += count)
        yield changed(seat, start, count);
    }
  }
  for (let at = 0; hands.every(({ length }) => length > Math.max(fewest, at)); at++) {
    yield write(hands.map((hand) => hand.filter((_, index) => index !== at)));
  }
  const used = new Set(hands.flat());
  for (const [seat, hand] of hands.entries()) {
    for (const [at, card] of hand.entries()) {
      const lower = DECK.slice(0, DECK.indexOf(card)).filter((other) => !used.has(other));
      for (const other of lower.slice(0, SUITS.length)) yield changed(seat, at, 1, other);
    }
  }
}
