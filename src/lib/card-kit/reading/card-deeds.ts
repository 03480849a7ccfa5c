import { counted, face } from '#lib/cards/notation.ts';
import { storesOf } from '#lib/table/history.ts';
import { describeMoves, type Move, movesBetween } from '#lib/table/moves.ts';
import { type PlacedCard, placeOf, type Scene } from '#lib/table/scene.ts';
import type { Deed } from '#lib/debugger/reading/deed.ts';
import { grouped } from '#lib/debugger/reading/grouped.ts';
import type { Reading } from '#lib/debugger/reading/reading.ts';
import { sceneAt } from '#lib/card-kit/scenes.ts';

const MOST_ROUTES = 2;

/** What happened on the table between two steps. */
export function cardDeeds({ run, recording, reveals }: Reading, from: number, to: number): Deed[] {
  const before = sceneAt(run, from);
  const reached = sceneAt(run, Math.min(to, recording.lastStep));
  if (!before || !reached) return [];
  const after = withSeenCards(before, reached);
  const clause = describeMoves(before, after, reveals);
  if (!clause) return [];
  const moves = movesBetween(before, after);
  const arrival = ({ card }: Move): number =>
    storesOf(recording, recording.values.ref(card.id)).findLast(
      (write) => write < recording.timeOf(to),
    ) ?? 0;
  if (moves.length === 2) moves.sort((a, b) => arrival(a) - arrival(b));
  const note = moves.length > 0 ? routes(moves, after, reveals) : within(before, after, reveals);
  const object = moves.length === 1 ? moves[0].card.id : undefined;
  return [{ kind: 'table', note: note || clause.replaceAll('`', ''), clause, object }];
}

/** A card that was seen before it moved can be named, even if it now lies face down. */
function withSeenCards(before: Scene, after: Scene): Scene {
  const seenIn = new Map<number, number>();
  for (const [pile, cards] of [
    ...before.piles,
    ...before.flights.map(({ cards }) => cards),
  ].entries()) {
    for (const { id, faceUp } of cards) if (faceUp) seenIn.set(id, pile);
  }
  const piles = after.piles.map((cards, pile) =>
    cards.map((card) =>
      (seenIn.get(card.id) ?? pile) === pile ? card : { ...card, faceUp: true },
    ),
  );
  return { ...after, piles };
}

function named(cards: readonly PlacedCard[], reveals: boolean): string {
  const canName = cards.length <= 2 && cards.every(({ faceUp }) => faceUp || reveals);
  return canName ? cards.map(face).join(' ') : counted(cards.length, 'card');
}

function routes(moves: readonly Move[], after: Scene, reveals: boolean): string {
  const place = (pile: number): string => placeOf(after, pile).replace(/^the /, '');
  const ways = grouped(moves, ({ from, to }) =>
    to === null ? `out of ${place(from!)}` : `→ ${place(to)}`,
  );
  if (ways.size > MOST_ROUTES) return `${counted(moves.length, 'card')} moved`;
  const route = ([way, some]: [string, Move[]]): string =>
    `${named(
      some.map(({ card }) => card),
      reveals,
    )} ${way}`;
  return [...ways].map(route).join(', ');
}

/** Swaps and turns, where no card changed its pile. */
function within(before: Scene, after: Scene, reveals: boolean): string {
  const [was, is] = [before.piles.flat(), after.piles.flat()];
  const shifted = is.filter(({ id }, index) => id !== was[index]?.id);
  if (shifted.length > 2) return `${shifted.length} cards changed places`;
  if (shifted.length === 2) return `${named(shifted, reveals)} swapped`;
  const turned = is.filter(({ faceUp }, index) => faceUp !== was[index]?.faceUp);
  if (turned.length === 0) return '';
  return `${named(turned, reveals)} turned face ${turned[0].faceUp ? 'up' : 'down'}`;
}
