import { counted } from '#lib/cards/notation.ts';
import { doubled, placeOf, type Flight, type PlacedCard, type Scene } from './scene.ts';
import { cardPhrase } from './describe-piles.ts';
import { listed } from '#lib/text/phrases.ts';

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
  const [has, is, was, it] =
    moves.length === 1 ? ['has', 'is', 'was', 'it'] : ['have', 'are', 'were', 'them'];
  const place = (pile: number): string => placeOf(after, pile);
  const homes = pilesById(after).get(card.id) ?? [];

  if (from !== null && to !== null) return `${who} went from ${place(from)} to ${place(to)}`;
  if (to !== null) {
    const [other] = without(homes, [to]);
    if (other === to) return `${who} ${is} in ${place(to)} twice`;
    if (other !== undefined) return `${who} ${is} in both ${place(other)} and ${place(to)}`;
    const flight = flightOf(before, card.id);
    // A variable that becomes a pile has not handed its cards to anything.
    const isSameThing = flight?.holder === 'variable' && place(to) === `the ${flight.name}`;
    if (!flight || isSameThing) return `${who} ${was} added to ${place(to)}`;
    const source = flight.holder === 'variable' ? ` from \`${flight.name}\`` : '';
    return `${who} went${source} to ${place(to)}`;
  }
  if (homes.includes(from!)) return `${who} ${is} no longer in ${place(from!)} twice`;
  if (homes.length > 0) return `${who} ${is} now only in ${listed(homes.map(place))}`;
  const flight = flightOf(after, card.id);
  const left = `${who} ${has} left ${place(from!)}`;
  if (flight?.holder === 'variable') {
    return `${left}; ${flight.shared ? '' : 'only '}\`${flight.name}\` refers to ${it}`;
  }
  return flight?.holder === 'return' ? `${left} and ${is} being returned` : left;
}

function moveClauses(before: Scene, after: Scene, reveal: boolean): string[] {
  // A card that is in two places is news about a copy, so it is told last.
  const [were, are] = [doubled(before), doubled(after)];
  const isCopy = ({ card }: Move): number => Number(were.has(card.id) || are.has(card.id));
  const moves = movesBetween(before, after).sort((a, b) => isCopy(a) - isCopy(b));
  const routes = new Map<string, Move[]>();
  for (const move of moves) {
    // Piles that a sentence calls by one name share a clause.
    const route = String([move.from, move.to].map((pile) => pile !== null && placeOf(after, pile)));
    routes.set(route, [...(routes.get(route) ?? []), move]);
  }
  const isGathering =
    moves.length > 2 &&
    routes.size > 1 &&
    moves.every(({ from, to }) => from !== null && to !== null && to === moves[0].to);
  if (routes.size <= MOST_CLAUSES && !isGathering) {
    return [...routes.values()].map((route) => moveClause(route, before, after, reveal));
  }
  const end = (word: 'from' | 'to'): string => {
    const piles = new Set(moves.flatMap((move) => move[word] ?? []));
    const names = [...new Set([...piles].map((pile) => placeOf(after, pile)))];
    if (names.length > 2) return ` ${word} ${piles.size} piles`;
    return names.length > 0 ? ` ${word} ${listed(names)}` : '';
  };
  // A card that enters several piles at once is still one card.
  const cards = [...new Map(moves.map(({ card }) => [card.id, card])).values()];
  return [`${subject(cards, reveal)} went${end('from')}${end('to')}`];
}

function turnClauses(
  was: readonly PlacedCard[],
  is: readonly PlacedCard[],
  reveal: boolean,
): string[] {
  const faces = new Map(was.map((card) => [card.id, card.faceUp]));
  return [true, false].flatMap((up) => {
    const turned = is.filter((card) => card.faceUp === up && faces.get(card.id) === !up);
    return turned.length > 0 ? `${subject(turned, reveal)} turned face ${up ? 'up' : 'down'}` : [];
  });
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

  clauses.push(...turnClauses(was, is, reveal).map((clause) => `${clause} in ${place}`));

  const badged = stayed.filter(
    (card) => card.badge !== null && card.badge !== old.get(card.id)?.badge,
  );
  if (badged.length > 0) {
    const name = layout.badge?.name;
    const what = badged.length === 1 ? `got the ${name} ${badged[0].badge}` : `each got a ${name}`;
    clauses.push(`${subject(badged, reveal)} ${what}`);
  }
  return clauses;
}

/**
 * What happened to the cards between two scenes, or '' if nothing did. Plain text with no
 * capital or full stop, and with variables in backticks.
 */
export function describeMoves(before: Scene, after: Scene, reveal = false): string {
  const within = after.piles.flatMap((_, pile) => pileClauses(pile, before, after, reveal));
  const flying = ({ flights }: Scene): PlacedCard[] => flights.flatMap(({ cards }) => cards);
  return [
    ...moveClauses(before, after, reveal),
    ...turnClauses(flying(before), flying(after), reveal),
    ...(within.length > MOST_CLAUSES ? ['cards changed within several piles'] : within),
  ].join('; ');
}
