import type { Badge, TableLayout } from '#lib/cards/layout.ts';
import type { Field } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, Ref, type Value } from '#lib/trace/query/values.ts';
import { cardOf, property } from './cards.ts';
import { isFaceUp, lastPile, suited } from './history.ts';
import { holdersAt, liveVariables, type Holder } from './holders.ts';
import { findPile, follow, readPile, sizeOf } from './piles.ts';
import type { Flight, PlacedCard, Scene } from './scene.ts';

/** More holders than this cannot be told apart on the felt, so the rest share one place. */
const MOST_FLIGHTS = 6;

/** One step of a recording, seen as a card table. */
class Moment {
  readonly #time: number;
  readonly #frames: Field[][];

  constructor(
    private readonly recording: Recording,
    private readonly layout: TableLayout,
    private readonly step: number,
  ) {
    this.#time = recording.timeOf(step);
    this.#frames = liveVariables(recording, step);
  }

  scene(): Scene {
    const { recording, layout } = this;
    const read = layout.piles.map((pile) => readPile(recording, pile, this.#time));
    const piles = read.map(({ objects }, pile) => this.#place(objects, pile));
    const unread = read.map((pile) => pile.unread);
    // A card cannot be said to be in no pile until every pile has been read to its end.
    const flights = unread.some(Boolean) ? [] : this.#flights(piles.flat());
    return { layout, piles, unread, flights, variables: this.#variables() };
  }

  #place(objects: readonly Ref[], pile: number | null): PlacedCard[] {
    const { recording, layout } = this;
    const badgeOf = this.#badges(pile === null ? undefined : layout.piles[pile].badge);
    return objects.flatMap((object) => {
      const card = cardOf(recording, object, this.#time);
      if (!card) return [];
      const faceUp = isFaceUp(recording, layout, object, pile, this.#time);
      const badge = badgeOf(object);
      const { rank, suit } = card;
      return { id: object.id, rank, suit, faceUp, badge: typeof badge === 'number' ? badge : null };
    });
  }

  #badges(badge: Badge | undefined): (card: Ref) => Value {
    if (!badge) return () => null;
    const { recording } = this;
    const map = [
      this.#frames.flat().find(({ name }) => name === badge.variable)?.value,
      badge.path && follow(recording, badge.path, this.#time),
    ].find((value): value is Ref => value instanceof Ref && value.type.kind === 'map');
    const entries = map ? recording.heap.entries(map, this.#time) : [];
    const numbers = new Map(entries.map(({ key, value }) => [key, value]));
    return (card) => numbers.get(card) ?? property(recording, card, badge.name, this.#time);
  }

  #flights(lying: readonly PlacedCard[]): Flight[] {
    const { recording, step } = this;
    // Until a machine has its context there is no table, and no card to show.
    if (recording.machine && recording.contextAt(this.#time) === ABSENT) return [];
    const placed = new Set(lying.map(({ id }) => id));
    // Of two names for a card, the later is the one that the code is using.
    const variables = this.#frames.flatMap((frame) => frame.toReversed());
    const held = holdersAt(recording, step, variables, placed);
    const shown = held.slice(0, MOST_FLIGHTS);
    for (const { id } of held.flatMap(({ cards }) => cards)) placed.add(id);
    const rest: Holder = {
      holder: 'nothing',
      name: '',
      cards: [...held.slice(MOST_FLIGHTS).flatMap(({ cards }) => cards), ...this.#lost(placed)],
    };
    return [...shown, rest]
      .map((one) => ({ ...one, cards: this.#place(one.cards, null), from: this.#from(one.cards) }))
      .filter(({ cards }) => cards.length > 0);
  }

  #from(cards: readonly Ref[]): number | null {
    return cards.length > 0 ? lastPile(this.recording, this.layout, cards[0], this.#time) : null;
  }

  /** The cards that were once in a pile, and are not among those `found`. */
  #lost(found: ReadonlySet<number>): Ref[] {
    return [...suited(this.recording)]
      .filter(([card, made]) => made < this.#time && !found.has(card.id))
      .map(([card]) => card)
      .filter((card) => this.#from([card]) !== null);
  }

  #variables(): Map<number, string[]> {
    const names = new Map<number, string[]>();
    for (const { name, value } of this.#frames[0] ?? []) {
      if (!(value instanceof Ref) || !cardOf(this.recording, value, this.#time)) continue;
      names.set(value.id, [...(names.get(value.id) ?? []), name]);
    }
    return names;
  }
}

/** Where every card is at a step. A pile that the program does not have is empty. */
export function places(recording: Recording, layout: TableLayout, step: number): Scene {
  if (step >= 0 && step < recording.steps) return new Moment(recording, layout, step).scene();
  return { layout, piles: layout.piles.map(() => []), flights: [], variables: new Map() };
}

/** How many things a pile holds at a step, without looking at them. */
export function pileSize(
  recording: Recording,
  layout: TableLayout,
  pile: number,
  step: number,
): number {
  if (!layout.piles[pile]) return 0;
  const time = recording.timeOf(step);
  return sizeOf(recording, findPile(recording, layout.piles[pile], time), time);
}
