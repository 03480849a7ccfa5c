import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import ClassDiagram from '#lib/diagrams/classes/ClassDiagram.svelte';
import { layOutClasses } from '#lib/diagrams/classes/layout.ts';
import { readClasses } from '#lib/diagrams/classes/read.ts';
import { around, grow, overlap } from '#lib/diagrams/geometry.ts';

const classes = readClasses({
  'cards/card.ts': 'export class Card { constructor(readonly rank: number) {} }',
  'game/pile.ts': `import { Card } from '#lib/cards/card.ts';
    export interface Source<T> { take(): T }
    export abstract class Pile implements Source<Card> {
      protected cards: Card[] = [];
      static made = 0;
      abstract accepts(card: Card): boolean;
      take() { return this.cards[0]; }
      get size(): number { return 0; }
      #check(): void {}
    }`,
  'game/game.ts': `import { Pile as Base } from './pile.ts';
    type Pair = readonly [Base, Base];
    class Stock extends Base { next: Stock | null = null; accepts() { return false; } }
    class Log extends Array<string> {}
    class Game {
      #stock = new Stock();
      readonly #columns = Array.from({ length: 7 }, () => new Stock());
      readonly #spares = [new Stock()];
      byName = new Map<string, Base>();
      constructor(private hands: Pair, public chosen?: Base) { this.#spares.pop(); }
    }`,
});
const named = (name) => classes.find((info) => info.name === name);
const relationsOf = (name) =>
  named(name).relations.map(({ kind, to, role, multiplicity }) =>
    [kind, classes.find(({ id }) => id === to)?.name ?? to, role, multiplicity].join(' ').trim(),
  );

test('each class knows its kind and its place in the source', () => {
  expect(named('Pile')).toMatchObject({ kind: 'abstract', file: 'game/pile.ts', line: 3 });
  expect(named('Source')).toMatchObject({ kind: 'interface', typeParameters: ['T'] });
});

test('members have their visibility, modifiers and types, inferred where not written', () => {
  expect(named('Pile').members).toMatchObject([
    { name: 'cards', kind: 'field', visibility: 'protected', type: 'Card[]', line: 4 },
    { name: 'made', static: true, type: 'number' },
    { name: 'accepts', abstract: true, parameters: [{ name: 'card', type: 'Card' }] },
    { name: 'take', visibility: 'public', type: 'Card' },
    { name: 'size', kind: 'get' },
    { name: '#check', visibility: 'private' },
  ]);
});

test('supertypes are found through imports, under any name', () => {
  expect(relationsOf('Stock')).toEqual(['extends Pile', 'has Stock next 0..1']);
  expect(relationsOf('Pile')).toEqual(['implements Source', 'has Card cards *']);
  expect(relationsOf('Log')).toEqual(['extends Array<string>']);
});

test('an association says how many objects the field holds', () => {
  expect(relationsOf('Game')).toEqual([
    'has Stock #stock 1',
    'has Stock #columns 7',
    'has Stock #spares *',
    'has Pile byName *',
    'has Pile hands 2',
    'has Pile chosen 0..1',
  ]);
});

test('two classes with one name stay apart, and broken code is read as far as it goes', () => {
  const read = readClasses({ 'a.ts': 'export class A {}', 'b.ts': 'export class A { a: A; b(' });
  expect(read.map(({ relations }) => relations.map(({ to }) => to))).toEqual([[], [read[1].id]]);
});

test('boxes and labels stay apart, and an inheritance arrow ends at the superclass', () => {
  const { boxes, lines } = JSON.parse(JSON.stringify(layOutClasses(classes)));
  const parts = [...boxes, ...lines.flatMap(({ label }) => label ?? [])];
  expect(parts.filter((a) => parts.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  const boxAt = (point) => boxes.find((box) => overlap(grow(box, 1), around([point]))).name;
  const joins = lines.map(({ kind, points }) => [boxAt(points[0]), kind, boxAt(points.at(-1))]);
  expect(joins).toContainEqual(['Stock', 'extends', 'Pile']);
  expect(joins).toContainEqual(['Stock', 'has', 'Stock']);
  expect(joins).toContainEqual(['Pile', 'implements', 'Source']);
});

test('a diagram can show some classes and some members, and a stale name is an error', () => {
  const rows = (members) =>
    layOutClasses(classes, { only: ['Pile'], members }).boxes.map((box) =>
      box.rows.map(({ sign, text }) => sign + text),
    );
  expect(rows('fields')).toEqual([['#cards', '+made']]);
  expect(rows(['#check'])).toEqual([['−check()']]);
  expect(rows('none')).toEqual([[]]);
  expect(() => layOutClasses(classes, { only: ['Heap'] })).toThrow('There is no class "Heap"');
  expect(() => rows(['grab'])).toThrow('There is no member "grab"');
});

test('the text twin names the running method and each relation', () => {
  const running = { className: 'Pile', member: 'take' };
  const { body } = render(ClassDiagram, { props: { layout: layOutClasses(classes), running } });
  expect(body).toContain('Pile.take is running.');
  expect(body).toContain('Class Stock extends Pile and has at most one Stock in next.');
});

test('a program without classes says so', () => {
  const { body } = render(ClassDiagram, { props: { layout: layOutClasses([]) } });
  expect(body).toContain('This program has no classes.');
});

test('subclasses stay in one row under their base, even if one holds another', () => {
  const { boxes } = layOutClasses(
    readClasses({
      'piles.ts': `class Pile {} class Waste extends Pile { size = 0; }
        class Stock extends Pile { waste = new Waste(); }`,
    }),
  );
  const [pile, waste, stock] = boxes;
  expect(stock.y).toBe(waste.y);
  expect(pile.y).toBeLessThan(stock.y);
});

test('a tree node’s two children share one loop', () => {
  const classes = readClasses({ 'a.ts': 'class Node { left: Node | null; right: Node | null; }' });
  expect(layOutClasses(classes).lines.map(({ label }) => label.role)).toEqual(['left, right']);
});
