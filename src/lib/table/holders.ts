import type { Field } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { Ref, type Value } from '#lib/trace/query/values.ts';
import { cardOf, MOST_READ, storageOf } from './cards.ts';
import type { Flight } from './scene.ts';

/** Variables further out than this many calls are not looked at. */
const MOST_FRAMES = 40;

/** Something that refers to cards which are in no pile. */
export interface Holder extends Pick<Flight, 'holder' | 'name' | 'shared'> {
  readonly cards: readonly Ref[];
}

/** The variables of each call in progress, the running one first. */
export function liveVariables(recording: Recording, step: number): Field[][] {
  const time = recording.timeOf(step);
  return recording.stack.at(step, MOST_FRAMES).map((frame) => recording.variables.own(frame, time));
}

/** The objects that a value is, or holds as a pile does. */
function objectsIn(recording: Recording, value: Value, time: number): Value[] {
  if (cardOf(recording, value, time)) return [value];
  const list = storageOf(recording, value, time)?.list;
  return list ? recording.heap.entries(list, time, 0, MOST_READ).map((entry) => entry.value) : [];
}

/** Gives each card that is not `placed` to one of the variables or results that refer to it. */
export function holdersAt(
  recording: Recording,
  step: number,
  variables: readonly Field[],
  placed: ReadonlySet<number>,
): Holder[] {
  const time = recording.timeOf(step);
  const isLoose = (value: Value): value is Ref =>
    value instanceof Ref && !placed.has(value.id) && cardOf(recording, value, time) !== null;
  const looseIn = (value: Value): Ref[] => [
    ...new Set(objectsIn(recording, value, time).filter(isLoose)),
  ];
  const named = variables.map(({ name, value }) => ({ holder: 'variable' as const, name, value }));
  const returned = recording.stack
    .returnsBefore(step)
    .map(({ value }) => ({ holder: 'return' as const, name: '', value }));
  const all = [...named, ...returned]
    .map(({ value, ...rest }) => ({ ...rest, cards: looseIn(value) }))
    .filter(({ cards }) => cards.length > 0);
  // A run of cards stays together, and `this` says less than any other name.
  const rank = ({ holder, name, cards }: Holder): number =>
    holder === 'return' ? 3 : name === 'this' ? 2 : Number(cards.length === 1);
  const taken = new Set<Ref>();
  return all
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((one) => {
      const cards = one.cards.filter((card) => !taken.has(card));
      for (const card of cards) taken.add(card);
      const shared = all.some(
        (other) => other !== one && other.holder === 'variable' && other.cards.includes(cards[0]),
      );
      return cards.length > 0 ? [{ ...one, cards, shared }] : [];
    });
}
