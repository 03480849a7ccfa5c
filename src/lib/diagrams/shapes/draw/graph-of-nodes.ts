import type { Grove } from '#lib/diagrams/shapes/scene/groves.ts';
import { plainLabel } from '#lib/diagrams/shapes/scene/labels.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { linksOf } from '#lib/diagrams/shapes/survey/family.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import { type Graph, MOST_VERTICES } from './graph.ts';
import { linkMarks, markedNodes } from './links.ts';
import { nodePiece } from './pieces.ts';

/** A graph whose vertices are objects that refer to one another. */
export function graphOfNodes(stage: Stage, { forest, trees, owner }: Grove): Graph {
  const { family } = forest;
  const { recording } = stage.sight;
  const byAge = (a: Ref, b: Ref): number => a.id - b.id;
  const vertices = trees.flatMap(({ nodes }) => nodes).sort(byAge);
  const atEnd = (node: Ref): Ref[] =>
    linksOf(recording, family, node, recording.writes.length).map(({ to }) => to);
  const all = new Set(vertices);
  for (const node of all) if (all.size <= MOST_VERTICES) atEnd(node).forEach((to) => all.add(to));
  const ever = all.size <= MOST_VERTICES ? [...all].sort(byAge) : [];
  return {
    name: `graph ${owner?.id ?? vertices[0]?.type.name}`,
    vertices,
    marked: markedNodes(stage, family).filter((node) => vertices.includes(node)),
    fullest: new Map(ever.map((node) => [node, atEnd(node)])),
    pieceOf: (node) => nodePiece(stage, node as Ref),
    edgesOf: (node) =>
      forest.linksOf(node as Ref).map((link, index) => {
        const field = family.forward.length > 1 ? link.field : undefined;
        const weight = link.label === undefined ? field : plainLabel(stage.sight, link.label).text;
        // A Map of neighbours by name would only say each name twice.
        const isName =
          recording.heap.field(link.to, family.payload[0], stage.sight.time) === link.label;
        const marks = index < MOST_VERTICES ? linkMarks(stage, family, node as Ref, link) : {};
        return {
          to: link.to,
          label: isName && typeof link.label === 'string' ? field : weight,
          ...marks,
        };
      }),
  };
}
