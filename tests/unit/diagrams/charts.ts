import { around, cross, overlap, segments } from '#lib/diagrams/geometry.ts';

/** States as `a* b b.c* d!` (* initial, ! final); edges as `from to guard event`, with - for none. */
export function chart(states, ...edges) {
  const orNull = (word) => (word && word !== '-' ? word : null);
  return {
    states: states.split(' ').map((word) => {
      const id = word.replace(/[*!]/g, '');
      const keys = id.split('.');
      const [initial, final] = [word.includes('*'), word.includes('!')];
      const parent = keys.slice(0, -1).join('.') || null;
      return { id, name: keys.at(-1), parent, initial, final, description: '', entry: [] };
    }),
    edges: edges.map((edge) => {
      const [from, to, guard, event = 'next'] = edge.split(' ');
      return { from: orNull(from), to: orNull(to), guard: orNull(guard), event };
    }),
  };
}

const pairs = (items) => items.flatMap((a, index) => items.slice(0, index).map((b) => [a, b]));
const runs = ({ points }) => segments(points);

/** Everything in a layout that hides something else. */
export function clashes({ states, arrows }) {
  const leaves = states.filter(({ kind }) => kind !== 'group');
  const labels = arrows.flatMap(({ label }) => label ?? []);
  const related = (a, b) => a.id.startsWith(`${b.id}.`);
  return [
    ...pairs(states).filter(([a, b]) => overlap(a, b) && !related(a, b)),
    ...pairs([...leaves, ...labels]).filter(([a, b]) => overlap(a, b)),
    ...arrows.flatMap((arrow) =>
      [...leaves, ...labels.filter((label) => label !== arrow.label)].filter((box) =>
        runs(arrow).some((run) => overlap(around(run), box)),
      ),
    ),
  ];
}

export function crossings({ arrows }) {
  return pairs(arrows.flatMap(runs)).filter(([a, b]) => cross(...a, ...b)).length;
}
