import fc from 'fast-check';
import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { around, grow, overlap } from '#lib/diagrams/geometry.ts';
import { canShow, shownStates } from '#lib/diagrams/statechart/cut.ts';
import { bestFit } from '#lib/diagrams/statechart/fit.ts';
import { layOutChart, layOutForPanes } from '#lib/diagrams/statechart/layout.ts';
import Statechart from '#lib/diagrams/statechart/Statechart.svelte';
import { captionOf } from '#lib/diagrams/statechart/describe-chart.ts';
import { chart, clashes } from './charts.ts';

const awkward = chart(
  'a* b b.c* b.c.d* b.c.e b.f g!',
  ...['a b ready', 'a a', '- a - reset', '- - - log', 'b.c.d b.c.e', 'b.c b.f x'],
  ...['b b.f - skip', 'b.f b', 'b.f - y', 'b g - stop', 'b b - again'],
);
const layout = layOutChart(awkward);

function expectEveryEdgeDrawn({ edges }, { states, arrows }) {
  const touches = (point, id) => {
    const state = states.find((shape) => shape.id === (id ?? ''));
    return overlap(around([point]), grow(state, 1)) && !overlap(around([point]), grow(state, -1));
  };
  edges.forEach(({ from, to }, index) => {
    const { points } = arrows.find((arrow) => arrow.edges.includes(index));
    expect([touches(points[0], from), touches(points.at(-1), to ?? from)]).toEqual([true, true]);
  });
}

test('nested, self, targetless and root transitions are drawn with nothing hidden', () => {
  expectEveryEdgeDrawn(awkward, layout);
  expect(clashes(layout)).toEqual([]);
  expect(layout.starts).toHaveLength(3);
});

test('a layout is plain data, and the same every time', () => {
  expect(JSON.stringify(layOutChart(awkward))).toBe(JSON.stringify(layout));
  expect(JSON.parse(JSON.stringify(layout)).arrows).toHaveLength(11);
});

test('events other than next are named, and guards are bracketed', () => {
  const { arrows } = layOutChart(chart('a* b c', 'a b isTie', 'b c - move', 'b c - flip', 'c a'));
  const labels = arrows.map(({ label }) => label?.lines.map(({ text }) => text).join(' '));
  expect(labels.sort()).toEqual(['[isTie]', 'move flip', undefined]);
});

test('a machine with no states has an empty chart', () => {
  expect(layOutChart({ states: [], edges: [] })).toMatchObject({ states: [], arrows: [] });
});

test('any machine is laid out, with its states apart and each arrow joining the right two', () => {
  const ids = 'a* b b.c* b.c.d* b.c.e b.f g h h.i* h.j k!';
  const end = fc.constantFrom('-', ...ids.replace(/[*!]/g, '').split(' '));
  const edge = fc.tuple(end, end, fc.constantFrom('-', 'isTie', 'hasAVeryLongName'));
  const law = fc.property(fc.array(edge, { maxLength: 14, size: 'max' }), (edges) => {
    const machine = chart(ids, ...edges.map((words) => words.join(' ')));
    const drawn = layOutChart(machine);
    expectEveryEdgeDrawn(machine, drawn);
    expect(clashes(drawn)).toEqual([]);
  });
  fc.assert(law, { seed: 1, numRuns: 3, endOnFailure: true });
});

test('only the active state is current, and guards show their results in picture and words', () => {
  const guards = [
    { edge: 0, passed: true },
    { edge: 5, passed: false },
    { edge: 8, passed: null },
  ];
  const position = { active: ['b.c.d'], taken: [0], guards };
  const { body } = render(Statechart, { props: { chart: awkward, layouts: [layout], position } });
  expect(body.match(/aria-current/g)).toHaveLength(1);
  for (const text of ['[ready] ✓', '[x] ✗', '[y] ?']) expect(body).toContain(text);
  expect(body).toContain('The machine is in b.c.d.');
  expect(body).toContain('The guard x was false.');
  expect(body).toContain('In any state: On reset, goes to a. On log, stays.');
});

const round = chart(
  'dealing* revealing war war.staking* war.deciding collecting',
  ...['dealing revealing', 'revealing war.staking isTie', 'revealing collecting'],
  ...['war.staking war.deciding', 'war.deciding collecting isWon', 'collecting revealing'],
);
const duel = layOutChart(round, ['revealing', 'collecting']);

test('a compound state brings its children, and a child brings its parent', () => {
  expect([...shownStates(round, ['war'])]).toEqual(['war', 'war.staking', 'war.deciding']);
  expect([...shownStates(round, ['deciding'])]).toEqual(['war', 'war.deciding']);
  expect([...shownStates(round, ['war.staking'])]).toEqual(['war', 'war.staking']);
});

test('a transition to a state that is left out is a dashed stub with its guard', () => {
  expect(duel.states.map(({ name }) => name)).toEqual(['revealing', 'collecting', 'war…']);
  expect(duel.arrows.flatMap(({ edges }) => edges).sort()).toEqual([1, 2, 5]);
  expect(duel.arrows.filter(({ dashed }) => dashed)).toMatchObject([
    { edges: [1], label: { lines: [{ text: '[isTie]' }] } },
  ]);
  expect(clashes(duel)).toEqual([]);
});

test('a cut chart cannot show a machine that stands in a state left out', () => {
  const shows = (id) => canShow([duel], { active: [id], taken: [], guards: [] });
  expect(['revealing', 'war.staking', 'dealing'].map(shows)).toEqual([true, false, false]);
});

test('a cut chart spells out an arrival that has no arrow, and its words leave out the same states', () => {
  const position = { active: ['collecting'], taken: [4], guards: [{ edge: 4, passed: true }] };
  const { body } = render(Statechart, { props: { chart: round, layouts: [duel], position } });
  for (const text of ['deciding → collecting', '[isWon] ✓']) expect(body).toContain(text);
  expect(body).toContain('if isTie, goes to war.staking, which is not shown.');
  expect(body).not.toContain('State war');
});

test('a move is spelt out only if its arrows cannot be read', () => {
  const position = { active: ['collecting'], taken: [2], guards: [{ edge: 1, passed: false }] };
  expect(captionOf(round, position, [1, 2, 5])).toEqual([]);
  expect(captionOf(round, position, [])).toEqual([
    { text: 'revealing → collecting' },
    { text: '[isTie] ✗', verdict: 'failed' },
  ]);
});

test('a wide pane gets a row of states, and a phone gets them folded, both at full size', () => {
  const layouts = layOutForPanes(chart('a* b c d e', 'a b', 'b c', 'c d', 'd e'));
  for (const room of [
    { width: 560, height: 160 },
    { width: 330, height: 310 },
  ]) {
    const { bounds } = bestFit(layouts, room);
    expect(bounds.width).toBeLessThanOrEqual(room.width);
    expect(bounds.height).toBeLessThanOrEqual(room.height);
  }
  expect(layouts).toHaveLength(2);
});
