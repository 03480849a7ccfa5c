import type { TableLayout } from '#lib/cards/layout.ts';
import { face } from '#lib/cards/notation.ts';
import { CannotAsk, ticked } from '#lib/notebook/questions/question.ts';
import type { Sight } from '#lib/notebook/questions/sight.ts';
import { cardOf, storageOf } from '#lib/table/cards.ts';
import { isRow } from '#lib/table/lay-pile.ts';
import { findPile } from '#lib/table/piles.ts';
import type { Scene } from '#lib/table/scene.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { isCallable, Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import { pileName } from './card-moves.ts';

const MOST_FACTS = 10;
const DEEPEST = 4;

function pileHeldBy(recording: Recording, layout: TableLayout, value: Value, time: number): number {
  const list = storageOf(recording, value, time)?.list;
  return layout.piles.findIndex((pile) => {
    const found = findPile(recording, pile, time);
    return !!list && !(found instanceof Ref) && found?.list === list;
  });
}

/** What the names in some code stand for on the table: "`from` is the pot". */
export function factsOf(recording: Recording, scene: Scene, sight: Sight, time: number): string[] {
  const { heap } = recording;
  const { layout } = scene;
  const placed = [...scene.piles, ...scene.flights.map(({ cards }) => cards)].flat();

  function cardWords(value: Value): string | null {
    const card = cardOf(recording, value, time);
    const isHidden = placed.some(({ id, faceUp }) => id === (value as Ref | null)?.id && !faceUp);
    return card && (isHidden ? 'a face-down card' : face(card));
  }

  function indexWords(pile: number): string {
    const one = layout.piles[pile];
    const [first, last] = isRow(one)
      ? ['on the right', 'on the left']
      : ['on top', 'at the bottom'];
    return `with index 0 ${one.top === 'first' ? first : last}`;
  }

  function facts(path: string, value: Value, depth: number): string[] {
    const fact = (words: string): string => `${ticked(path)} is ${words}`;
    if (isCallable(value)) return [];
    if (!(value instanceof Ref)) return [fact(ticked(valueText(value)))];
    const card = cardWords(value);
    if (card) return [fact(card)];
    if (depth === DEEPEST)
      throw new CannotAsk(`${path} leads too far from the table. Ask deeper in the calls.`);
    const { kind, name } = value.type;
    const pile = pileHeldBy(recording, layout, value, time);
    const list = pile < 0 ? null : storageOf(recording, value, time)!.list;
    const fields = heap
      .fields(value, time)
      .filter((field) => sight.words.has(field.name) && field.value !== list)
      .flatMap((field) => facts(`${path}.${field.name}`, field.value, depth + 1));
    if (pile >= 0) {
      const subclass = value.type.ancestors.length > 0 ? [`a ${ticked(name)}`] : [];
      const more = kind === 'array' ? [indexWords(pile)] : subclass;
      return [fact([pileName(scene, pile), ...more].join(', ')), ...fields];
    }
    if (kind === 'object') return fields;
    const entries = heap.entries(value, time, 0, MOST_FACTS + 1);
    const cards = entries.map((entry) => cardWords(entry.value));
    if (kind === 'array' && cards.every(Boolean) && cards.length <= MOST_FACTS) {
      return [fact(`[${cards.join(', ')}]`)];
    }
    const piles = entries.map((entry) => pileHeldBy(recording, layout, entry.value, time));
    const areArrays = entries.every(
      (one) => one.value instanceof Ref && one.value.type.kind === 'array',
    );
    if (
      kind === 'array' &&
      areArrays &&
      !piles.includes(-1) &&
      new Set(piles.map(indexWords)).size === 1
    ) {
      const names = piles.map((one) => pileName(scene, one));
      return [fact(`[${names.join(', ')}], each ${indexWords(piles[0])}`)];
    }
    const keyOf = (key: Value): string => cardWords(key) ?? valueText(key);
    const pathTo = (key: Value): string =>
      kind === 'map' ? `${path}.get(${keyOf(key)})` : `${path}[${keyOf(key)}]`;
    return entries.flatMap((entry) => facts(pathTo(entry.key), entry.value, depth + 1));
  }

  const all = [...sight.holders.values()]
    .flat()
    .flatMap(({ name, value }) => facts(name, value, 0));
  if (all.length <= MOST_FACTS) return all;
  throw new CannotAsk(
    `The learner would have to be told ${all.length} things besides the table. Ask deeper in the calls.`,
  );
}
