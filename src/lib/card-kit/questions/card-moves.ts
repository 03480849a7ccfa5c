import { face } from '#lib/cards/notation.ts';
import { isRow } from '#lib/table/lay-pile.ts';
import { holderOf, type PlacedCard, placeOf, type Scene } from '#lib/table/scene.ts';

/** A card that the learner can pick up. */
export interface Source {
  readonly card: PlacedCard;
  /** Null for a card that is in no pile. */
  readonly pile: number | null;
  readonly label: string;
}

/** One thing to do with it. */
export interface CardMove {
  /** Names the move in an answer. */
  readonly answer: string;
  readonly source: Source;
  readonly pile: number | null;
  /** An end of that pile, or the card to change places with. */
  readonly at: 'top' | 'bottom' | PlacedCard;
  readonly label: string;
}

const nameOf = (card: PlacedCard, index: number): string =>
  card.faceUp ? face(card) : `face-down card ${index + 1}`;

/** Two piles may share a phrase, but never a name. */
export function pileName(scene: Scene, pile: number): string {
  const phrase = placeOf(scene, pile);
  const isShared = scene.piles.some(
    (_, other) => other !== pile && placeOf(scene, other) === phrase,
  );
  return isShared ? `“${scene.layout.piles[pile].name}”` : phrase;
}

/** Of a stack, only the two ends can be told apart. */
export function sourcesOf(scene: Scene): Source[] {
  const lying = scene.piles.flatMap((cards, pile): Source[] => {
    const layout = scene.layout.piles[pile];
    const place = pileName(scene, pile);
    return cards.flatMap((card, index) => {
      const isTop = index === cards.length - 1;
      const end = cards.length === 1 ? 'only' : isTop ? 'top' : index === 0 ? 'bottom' : '';
      if (layout.spread === 'stack' && !end) return [];
      if (isRow(layout) || !end)
        return [{ card, pile, label: `${nameOf(card, index)} in ${place}` }];
      const isSeen = card.faceUp && (isTop || layout.spread !== 'stack');
      const words = `the ${end} card of ${place}`;
      return [{ card, pile, label: isSeen ? `${face(card)}, ${words}` : words }];
    });
  });
  const flying = scene.flights.flatMap((flight) =>
    flight.cards.map((card, index) => {
      const holder = flight.holder === 'variable' ? `held by ${flight.name}` : holderOf(flight);
      return { card, pile: null, label: `${nameOf(card, index)}, ${holder}` };
    }),
  );
  return [...flying, ...lying];
}

export function movesOf(scene: Scene, source: Source): CardMove[] {
  const move = (pile: number | null, at: CardMove['at'], label: string): CardMove => {
    const answer = `${source.card.id} ${pile} ${typeof at === 'string' ? at : at.id}`;
    return { answer, source, pile, at, label };
  };
  const onPiles = scene.piles.flatMap((cards, pile) => {
    const layout = scene.layout.piles[pile];
    if (pile === source.pile && isRow(layout)) {
      return cards.flatMap((card, index) =>
        card.id === source.card.id
          ? []
          : move(pile, card, `changes places with ${nameOf(card, index)}`),
      );
    }
    const name = pileName(scene, pile);
    if (cards.length === 0) return [move(pile, 'top', `goes to ${name}`)];
    const [top, bottom] = isRow(layout)
      ? [`goes to the right end of ${name}`, `goes to the left end of ${name}`]
      : [`goes on top of ${name}`, `goes to the bottom of ${name}`];
    return [move(pile, 'top', top), move(pile, 'bottom', bottom)];
  });
  const out =
    source.pile === null ? [] : [move(null, 'top', 'leaves its pile, and joins no other')];
  const now = orderOf(scene);
  return [...onPiles, ...out].filter((one) => orderOf(afterMove(scene, one)) !== now);
}

/** In a column, a card takes those that lie on it along. */
export function carriedBy(scene: Scene, { card, pile }: Source): readonly PlacedCard[] {
  if (pile === null || scene.layout.piles[pile].spread !== 'column') return [card];
  return scene.piles[pile].slice(scene.piles[pile].indexOf(card));
}

export function afterMove(scene: Scene, { source, pile, at }: CardMove): Scene {
  if (typeof at !== 'string') {
    const swapped = (card: PlacedCard): PlacedCard =>
      card.id === at.id ? source.card : card.id === source.card.id ? at : card;
    return { ...scene, piles: scene.piles.map((cards) => cards.map(swapped)) };
  }
  const carried = carriedBy(scene, source);
  const without = (cards: readonly PlacedCard[]): PlacedCard[] =>
    cards.filter((card) => !carried.includes(card));
  const piles = scene.piles.map(without);
  const flights = scene.flights
    .map((flight) => ({ ...flight, cards: without(flight.cards) }))
    .filter(({ cards }) => cards.length > 0);
  if (pile === null)
    flights.push({ holder: 'nothing', name: '', cards: [...carried], from: source.pile });
  else piles[pile] = at === 'top' ? [...piles[pile], ...carried] : [...carried, ...piles[pile]];
  return { ...scene, piles, flights };
}

/** Equal for two scenes whose piles hold the same cards in the same order. */
export function orderOf({ piles }: Scene): string {
  return piles.map((cards) => cards.map(({ id }) => id).join(' ')).join(' / ');
}

/** The moves of the card that an answer names. A card's id alone is an answer that is half made. */
export function movesBegun(moves: readonly CardMove[], answer: string): CardMove[] {
  return moves.filter(({ source }) => `${source.card.id}` === answer.split(' ')[0]);
}
