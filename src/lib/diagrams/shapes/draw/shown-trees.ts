import type { Piece } from '#lib/diagrams/shapes/model.ts';
import type { Tree } from '#lib/diagrams/shapes/scene/forest.ts';
import type { Grove } from '#lib/diagrams/shapes/scene/groves.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import { foldPiece, runsOf } from './pieces.ts';

const MOST_TREES = 16;

/** Of very many separate trees or lists, a few, and folds for the rest. */
export function shownTrees(
  stage: Stage,
  { forest, trees, owner }: Grove,
  marked: readonly Ref[],
): { trees: Tree[]; folds: Piece[] } {
  const list = `trees ${owner?.id ?? forest.family.form}`;
  const places = marked.map((node) => trees.indexOf(forest.treeOf.get(node)!));
  const runs = runsOf(
    stage,
    list,
    trees.length,
    MOST_TREES,
    places.filter((place) => place >= 0),
  );
  return {
    trees: runs.flatMap(({ from, count, shown }) => (shown ? trees.slice(from, from + count) : [])),
    folds: runs.filter(({ shown }) => !shown).map((run) => foldPiece(list, run)),
  };
}
