import { counted } from '#lib/cards/notation.ts';
import { placeOf, type Flight, type PlacedCard, type Scene } from './scene.ts';
import { cardPhrase, listed } from './words.ts';

/** A change of pile. Null is no pile. */
export interface Move {
  /** As it lies after the move. */
  readonly card: PlacedCard;
  readonly from: number | null;
  readonly to: number | null;
}

/** More clauses than this are summed up in one. */
const MOST_CLAUSES = 3;

function pilesById(scene: Scene): Map<number, number[]> {
  const found = new Map<number, number[]>();
  scene.piles.forEach((cards, pile) => {
    for (const { id } of cards) found.set(id, [...(found.get(id) ?? []), pile]);
  });
  return found;
}

/** The items of `all` that remain when one is taken away for each of `taken`. */
export function without(all: readonly number[], taken: readonly number[]): number[] {
  const rest = [...all];
  for (const item of taken) if (rest.includes(item)) rest.splice(rest.indexOf(item), 1);
  return rest;
}

function flightOf(scene: Scene, id: number): Flight | undefined {
  return scene.flights.find(({ cards }) => cards.some((card) => card.id === id));
}

export function movesBetween(before: Scene, after: Scene): Move[] {
  const [was, is] = [pilesById(before), pilesById(after)];
  const latest = new Map<number, PlacedCard>();
  for (const card of [
    ...before.piles,
    ...after.piles,
    ...after.flights.map((f) => f.cards),
  ].flat()) {
    latest.set(card.id, card);
  }
  return [...latest].flatMap(([id, card]) => {
    const left = without(was.get(id) ?? [], is.get(id) ?? []);
    const entered = without(is.get(id) ?? [], was.get(id) ?? []);
    return Array.from({ length: Math.max(left.length, entered.length) }, (_, index) => ({
      card,
      from: left[index] ?? null,
      to: entered[index] ?? null,
    }));
  });
}

function subject(cards: readonly PlacedCard[], reveal: boolean): string {
  const nameable = cards.length === 2 && (reveal || cards.every((card) => card.faceUp));
  return cards.length === 1 || nameable
    ? listed(cards.map((card) => cardPhrase(card, reveal)))
    : counted(cards.length, 'card');
}

/** A clause for moves that share a source and a target. */
function moveClause(moves: readonly Move[], before: Scene, after: Scene, reveal: boolean): string {
  const [{ card, from, to }] = moves;
  const cards = moves.map((move) => move.card);
  const who = subject(cards, reveal);
  const [has, is, it] = moves.length === 1 ? ['has', 'is', 'it'] : ['have', 'are', 'them'];
  const place = (pile: number): string => placeOf(after, pile);
  const homes = pilesById(after).get(card.id) ?? [];

  if (from !== null && to !== null) return `${who} went from ${place(from)} to ${place(to)}`;
  if (to !== null) {
    const [other] = without(homes, [to]);
    if (other === to) return `${who} ${is} in ${place(to)} twice`;
    if (other !== undefined) return `${who} ${is} in both ${place(other)} and ${place(to)}`;
    const flight = flightOf(before, card.id);
    const source = flight?.holder === 'variable' ? ` from \`${flight.name}\`` : '';
    return `${who} went${source} to ${place(to)}`;
  }
  if (homes.length > 0) return `${who} ${is} now only in ${listed(homes.map(place))}`;
  const flight = flightOf(after, card.id);
  const left = `${who} ${has} left ${place(from!)}`;
  if (flight?.holder === 'variable') return `${left}; only \`${flight.name}\` refers to ${it}`;
  return flight?.holder === 'return' ? `${left} and ${is} being returned` : left;
}

function moveClauses(before: Scene, after: Scene, reveal: boolean): string[] {
  const moves = movesBetween(before, after);
  const routes = new Map<string, Move[]>();
  for (const move of moves) {
    // Piles that a sentence calls by one name share a clause.
    const route = String([move.from, move.to].map((pile) => pile !== null && placeOf(after, pile)));
    routes.set(route, [...(routes.get(route) ?? []), move]);
  }
  if (routes.size <= MOST_CLAUSES) {
    return [...routes.values()].map((route) => moveClause(route, before, after, reveal));
  }
  const end = (word: 'from' | 'to'): string => {
    const piles = new Set(moves.map((move) => move[word]));
    const [only] = piles;
    if (piles.size > 1) return ` ${word} ${piles.size} places`;
    return only === null ? '' : ` ${word} ${placeOf(after, only)}`;
  };
  return [`${counted(moves.length, 'card')} went${end('from')}${end('to')}`];
}

/** What happened within one pile: swaps, turns and new badges. */
function pileClauses(pile: number, before: Scene, after: Scene, reveal: boolean): string[] {
  const layout = after.layout.piles[pile];
  const place = placeOf(after, pile);
  const [was, is] = [before.piles[pile], after.piles[pile]];
  const old = new Map(was.map((card) => [card.id, card]));
  const stayed = is.filter((card) => old.has(card.id));
  const clauses: string[] = [];

  const same = was.length === is.length && stayed.length === is.length;
  const shifted = is.filter((card, index) => card.id !== was[index]?.id);
  if (same && new Set(is.map((card) => card.id)).size === is.length && old.size === is.length) {
    if (shifted.length === 2)
      clauses.push(`${subject(shifted, reveal)} swapped places in ${place}`);
    if (shifted.length > 2) clauses.push(`${shifted.length} cards changed places in ${place}`);
  }

  for (const up of [true, false]) {
    const turned = stayed.filter((card) => card.faceUp === up && old.get(card.id)?.faceUp !== up);
    if (turned.length === 0) continue;
    clauses.push(`${subject(turned, reveal)} turned face ${up ? 'up' : 'down'} in ${place}`);
  }

  const badged = stayed.filter((card) => card.badge !== old.get(card.id)?.badge);
  if (badged.length > 0) {
    const what =
      badged.length === 1 ? `${layout.badge?.name} ${badged[0].badge}` : `a ${layout.badge?.name}`;
    clauses.push(`${subject(badged, reveal)} got ${badged.length === 1 ? 'the ' : ''}${what}`);
  }
  return clauses;
}

/**
 * What happened to the cards between two scenes, or '' if nothing did. Plain text with no
 * capital or full stop, and with variables in backticks.
 */
export function describeMoves(before: Scene, after: Scene, reveal = false): string {
  const within = after.piles.flatMap((_, pile) => pileClauses(pile, before, after, reveal));
  return [
    ...moveClauses(before, after, reveal),
    ...(within.length > MOST_CLAUSES ? ['cards changed within several piles'] : within),
  ].join('; ');
}
