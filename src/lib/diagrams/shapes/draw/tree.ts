import { hierarchy, tree as tidyTree } from 'd3-hierarchy';
import { around, type Size } from '#lib/diagrams/geometry.ts';
import { type Drawing, moved, type Piece, type Wire } from '#lib/diagrams/shapes/model.ts';
import type { Forest, Tree } from '#lib/diagrams/shapes/scene/forest.ts';
import type { Grove } from '#lib/diagrams/shapes/scene/groves.ts';
import { plainLabel } from '#lib/diagrams/shapes/scene/labels.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import type { Link } from '#lib/diagrams/shapes/survey/family.ts';
import { type Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import { fieldMarks, linkMarks, markedNodes } from './links.ts';
import { foldPiece, NARROWEST, nodePiece, pieceWords } from './pieces.ts';
import { prune, type Twig } from './prune.ts';
import { shelve } from './shelves.ts';
import { shownTrees } from './shown-trees.ts';

/** Room around a tree for its tags. */
const MARGIN = { x: 20, top: 18, bottom: 20 };
const BETWEEN_TREES = { x: 24, y: 4 };
const [ROOMY_GAP, TIGHT_GAP] = [26, 8];
const [DROP, SHORT_DROP, DEEP] = [28, 18, 6];
const BEND = 26;

export function drawTrees(stage: Stage, grove: Grove): Drawing {
  const { forest } = grove;
  const { values } = stage.sight.recording;
  const list = `tree ${stage.owner?.id ?? forest.family.form}`;
  const opened = stage.sight.view.unfolded.pages.get(list);
  const marked = markedNodes(stage, forest.family);
  if (opened !== undefined) marked.unshift(values.ref(opened));
  const { trees, folds } = shownTrees(stage, grove, marked);
  const pruned = new Map(trees.map((tree) => [tree, prune(forest, tree, marked)]));
  const twigOf = (node: Ref): Twig | undefined => pruned.get(forest.treeOf.get(node)!)?.get(node);
  const pieces = new Map<Twig, Piece>();
  for (const [{ cutOff }, twigs] of pruned) {
    for (const twig of new Set(twigs.values())) {
      const { node, hidden: count } = twig;
      pieces.set(
        twig,
        count ? foldPiece(list, { from: node.id, count }) : nodePiece(stage, node, cutOff),
      );
    }
  }

  const blocks = [
    ...trees.map(({ nodes }) => layOut(forest, twigOf(nodes[0])!, pieces, stage.room)),
    ...folds.map((fold) => ({ ...fold, pieces: [fold] })),
  ];
  // The others go under the first, so that it does not move as they come and go.
  const sizes = blocks.map((block, index) =>
    index === 0 && trees[0].nodes.length > 1 ? { ...block, width: stage.room } : block,
  );
  const places = shelve(sizes, stage.room, BETWEEN_TREES);
  const whole = around(blocks.map((block, index) => ({ ...block, ...places[index] })));
  const pieceOf = (node: Ref): Piece | undefined => pieces.get(twigOf(node)!);
  const live = trees.filter(
    ({ cutOff, nodes }, index) => !cutOff && (index === 0 || nodes.length > 1),
  );
  return {
    shape: live.map((tree) => shapeOf(forest, tree)).join(', ') || `${forest.family.form} of 0`,
    pieces: blocks.flatMap((block, index) =>
      block.pieces.map((piece) => moved(piece, places[index])),
    ),
    wires: [...pieces.keys()].flatMap((twig) => wiresOf(stage, forest, twig, pieceOf, trees[0])),
    width: whole.width,
    height: whole.height,
    words: [...pieces.keys()].flatMap((twig) => wordsOf(stage, forest, twig, pieceOf)),
  };
}

function layOut(
  forest: Forest,
  top: Twig,
  pieces: ReadonlyMap<Twig, Piece>,
  room: number,
): Size & { pieces: Piece[] } {
  // An only child keeps to its side, because an unseen sibling takes the other.
  const childrenOf = (twig: Twig | null): (Twig | null)[] | undefined => {
    const isLopsided =
      forest.family.form === 'binary tree' && twig?.children.length === 1 && !twig.hidden;
    if (!isLopsided) return twig?.children;
    return twig.children[0].link!.place === 0 ? [twig.children[0], null] : [null, twig.children[0]];
  };
  const widthOf = (twig: Twig | null): number => (twig ? pieces.get(twig)!.width : NARROWEST);
  const spread = (gap: number): Piece[] => {
    const root = tidyTree<Twig | null>()
      .nodeSize([1, 1])
      .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + gap)(
      hierarchy(top, childrenOf),
    );
    const placed = root.descendants().filter(({ data }) => data);
    const height = Math.max(...placed.map(({ data }) => pieces.get(data!)!.height));
    const hasLabels = placed.some(({ data }) => data!.link?.label !== undefined);
    const pitch = height + (root.height > DEEP && !hasLabels ? SHORT_DROP : DROP);
    return placed.map(({ data, x, depth }) => {
      const piece = pieces.get(data!)!;
      return { ...piece, x: Math.round(x - piece.width / 2), y: depth * pitch };
    });
  };
  const roomy = spread(ROOMY_GAP);
  const placed = around(roomy).width + 2 * MARGIN.x <= room ? roomy : spread(TIGHT_GAP);
  const { x, width, height } = around(placed);
  return {
    pieces: placed.map((piece) => moved(piece, { x: MARGIN.x - x, y: MARGIN.top })),
    width: width + 2 * MARGIN.x,
    height: height + MARGIN.top + MARGIN.bottom,
  };
}

function wiresOf(
  stage: Stage,
  forest: Forest,
  { node, hidden, children }: Twig,
  pieceOf: (node: Ref) => Piece | undefined,
  main: Tree,
): Wire[] {
  const { family } = forest;
  const from = pieceOf(node)!.key;
  const wires = children.flatMap((child): Wire[] => {
    const way = { from, to: pieceOf(child.node)!.key, route: 'down' } as const;
    if (hidden) return [way];
    const link = child.link!;
    const side = node === main.nodes[0] && !link.cell ? link.field : undefined;
    const label = link.label === undefined ? side : keyText(stage, link.label);
    const down = { ...way, label, ...linkMarks(stage, family, node, link) };
    if (forest.backOf(child.node) !== node) return [down];
    return [{ ...way, heads: 'from', ...fieldMarks(stage, child.node, family.back!) }, down];
  });
  if (hidden) return wires;
  const stray = { from, route: 'straight', offset: BEND, stray: true } as const;
  for (const link of forest.linksOf(node)) {
    const to = !forest.isBranch(link) && pieceOf(link.to)?.key;
    if (to)
      wires.push({ ...stray, to, label: link.field, ...linkMarks(stage, family, node, link) });
  }
  const back = forest.backOf(node);
  const to = back && back !== forest.hangsBy.get(node)?.parent && pieceOf(back)?.key;
  if (to)
    wires.push({ ...stray, to, label: family.back!, ...fieldMarks(stage, node, family.back!) });
  return wires;
}

function keyText({ sight }: Stage, key: Value): string {
  return plainLabel(sight, key).text.replace(/^"(.+)"$/, '$1');
}

function shapeOf(forest: Forest, tree: Tree): string {
  const strays = forest.straysOf(tree).filter(({ link }) => forest.treeOf.get(link.to) === tree);
  const isCycle = strays.slice(0, 8).some(({ from, link }) => {
    let at: Ref | undefined = from;
    while (at && at !== link.to) at = forest.hangsBy.get(at)?.parent;
    return at !== undefined;
  });
  const fault = strays.length === 0 ? '' : isCycle ? ' with a cycle' : ' with a shared node';
  return `${forest.family.form} of ${forest.sizeOf(tree)}${fault}`;
}

function wordsOf(
  stage: Stage,
  forest: Forest,
  { node, hidden, children, link: hangsBy }: Twig,
  pieceOf: (node: Ref) => Piece | undefined,
): string[] {
  if (hidden) return [];
  const nameOf = (other: Ref): string => pieceOf(other)?.spoken ?? valueText(other);
  const sideOf = ({ label, field, cell, place }: Link): string => {
    if (label !== undefined) return keyText(stage, label);
    return cell ? `${field}[${place}]` : field;
  };
  const back = forest.backOf(node);
  const parts = [
    ...children.map((child) => `${sideOf(child.link!)} is ${pieceWords(pieceOf(child.node)!)}`),
    ...forest
      .linksOf(node)
      .filter((link) => !forest.isBranch(link))
      .map((link) => `${sideOf(link)} also leads to ${nameOf(link.to)}`),
  ];
  if (forest.family.back && back !== (forest.hangsBy.get(node)?.parent ?? null)) {
    parts.push(`${forest.family.back} leads to ${back ? nameOf(back) : 'nothing'}`);
  }
  const piece = pieceOf(node)!;
  const root = hangsBy ? [] : [`${piece.cutOff ? 'Cut off' : 'At the top'}: ${pieceWords(piece)}.`];
  return parts.length > 0 ? [...root, `Of ${nameOf(node)}, ${parts.join('; ')}.`] : root;
}
