import { counted, spoken } from '#lib/cards/notation.ts';
import { countOf, holderOf, type PlacedCard, type Scene } from './scene.ts';

/** "the queen of hearts", or just "a card" if it is face down. */
export function cardPhrase(card: PlacedCard, reveal: boolean): string {
  return card.faceUp || reveal ? `the ${spoken(card)}` : 'a card';
}

/** A pile, or cards in flight, for the text twin. */
export interface Group {
  readonly name: string;
  /** Stacks are read from the top; other spreads as they lie. */
  readonly cards: readonly PlacedCard[];
  readonly stacked: boolean;
  readonly count: number;
}

export function groupsOf(scene: Scene): Group[] {
  const { layout, piles, flights } = scene;
  return [
    ...layout.piles.map(({ name, spread }, index) => {
      const stacked = spread === 'stack';
      const cards = stacked ? piles[index].toReversed() : piles[index];
      return { name, stacked, cards, count: countOf(scene, index) };
    }),
    ...flights.map((flight) => ({
      name: `In flight (${holderOf(flight)})`,
      stacked: false,
      cards: flight.cards,
      count: flight.cards.length,
    })),
  ];
}

/** Names cards in order, counting each run of face-down ones. */
function named(cards: readonly PlacedCard[], reveal: boolean): string {
  const parts: (string | number)[] = [];
  for (const card of cards) {
    const last = parts.at(-1);
    if (card.faceUp) parts.push(spoken(card) + (card.badge === null ? '' : ` (${card.badge})`));
    else if (reveal) parts.push(`${spoken(card)} (face down)`);
    else if (typeof last === 'number') parts[parts.length - 1] = last + 1;
    else parts.push(1);
  }
  return parts.map((part) => (typeof part === 'number' ? `${part} face down` : part)).join(', ');
}

/** "Column 3, 3 cards: 2 face down, queen of hearts" */
export function describeGroup({ name, cards, stacked, count }: Group, reveal: boolean): string {
  if (cards.length === 0) return `${name}, empty`;
  const opening = `${name}, ${counted(count, 'card')}`;
  if (!reveal && cards.every((card) => !card.faceUp)) return `${opening}, face down`;
  if (stacked) return `${opening}: ${named(cards.slice(0, 1), reveal)} on top`;
  return `${opening}: ${named(cards, reveal)}`;
}
