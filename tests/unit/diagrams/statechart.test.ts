import fc from 'fast-check';
import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { around, grow, overlap } from '#lib/diagrams/geometry.ts';
import { layOutChart } from '#lib/diagrams/statechart/layout.ts';
import Statechart from '#lib/diagrams/statechart/Statechart.svelte';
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
  const { body } = render(Statechart, { props: { chart: awkward, layout, position } });
  expect(body.match(/aria-current/g)).toHaveLength(1);
  for (const text of ['[ready] ✓', '[x] ✗', '[y] ?']) expect(body).toContain(text);
  expect(body).toContain('The machine is in b.c.d.');
  expect(body).toContain('The guard x was false.');
  expect(body).toContain('In any state: On reset, goes to a. On log, stays.');
});
