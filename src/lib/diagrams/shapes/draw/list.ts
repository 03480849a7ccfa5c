import { around, right, sum } from '#lib/diagrams/geometry.ts';
import type { Drawing, Piece, Route, Wire } from '#lib/diagrams/shapes/model.ts';
import type { Forest, Tree } from '#lib/diagrams/shapes/scene/forest.ts';
import type { Grove } from '#lib/diagrams/shapes/scene/groves.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { monoWidth } from '#lib/diagrams/text.ts';
import { ABSENT, Ref, valueText } from '#lib/trace/query/values.ts';
import { fieldMarks, markedNodes } from './links.ts';
import {
  CAPTION_SIZE,
  foldPiece,
  HEIGHT,
  nodeKey,
  nodePiece,
  pieceWords,
  runsOf,
} from './pieces.ts';
import { shownTrees } from './shown-trees.ts';

/** The pieces of one chain, with the nodes that each begins and ends with. */
interface Chain {
  readonly tree: Tree;
  readonly stretches: readonly {
    readonly key: string;
    readonly first: number;
    readonly last: number;
  }[];
  readonly pieces: readonly Piece[];
}

const WHOLE = 24;
const FOLDED = 11;
const [ROOMY_GAP, TIGHT_GAP] = [28, 16];
/** Above a line for the arrows that jump, and below it for two tags. */
const [HEADROOM, FOOTROOM] = [16, 44];
/** For an arrow that comes round from the line above. */
const INDENT = 14;
/** A picture may be shrunk this much, which is better than a second line. */
const SQUEEZE = 1.18;

export function drawLists(stage: Stage, grove: Grove): Drawing {
  const { forest } = grove;
  const marked = markedNodes(stage, forest.family);
  const { trees, folds } = shownTrees(stage, grove, marked);
  const chains = trees.map((tree) => chainOf(stage, forest, tree, marked));
  const keyOf = (node: Ref): string | undefined => {
    const chain = chains.find(({ tree }) => tree === forest.treeOf.get(node));
    const index = chain?.tree.nodes.indexOf(node) ?? -1;
    return chain?.stretches.find(({ first, last }) => first <= index && index <= last)?.key;
  };
  const joins = ({ tree }: Chain): string | undefined =>
    forest.linksOf(tree.nodes.at(-1)!).map(({ to }) => keyOf(to))[0];
  const joined = chains.map((chain) => ({ ...chain, joins: joins(chain) }));
  const lines = [...joined, ...folds.map((fold) => ({ pieces: [fold] }))];
  const placed = placeChains(lines, stage.room);
  const wires = chains.flatMap((chain) => wiresOf(stage, forest, chain, placed, keyOf));
  const named = wires.map((wire, index) =>
    index === 0 && wire.route === 'level'
      ? { ...wire, label: forest.family.forward[0].name }
      : wire,
  );
  const whole = around([{ x: 0, y: 0 }, ...placed.values()]);
  const live = joined.filter(
    ({ tree, joins }, index) => !tree.cutOff && (index === 0 || tree.nodes.length > 1 || joins),
  );
  return {
    shape:
      live.map(({ tree }) => shapeOf(forest, tree)).join(', ') ||
      `${forest.family.back ? 'doubly linked ' : ''}list of 0`,
    pieces: [...placed.values()],
    wires: named,
    width: whole.width + INDENT,
    height: whole.height + (chains.length > 0 ? FOOTROOM : 0),
    words: chains.flatMap((chain) => wordsOf(forest, chain, placed, keyOf)),
  };
}

function chainOf(stage: Stage, forest: Forest, tree: Tree, marked: readonly Ref[]): Chain {
  const { nodes, cutOff } = tree;
  const list = `list ${stage.owner?.id ?? nodes[0].id}`;
  const places = marked.map((node) => nodes.indexOf(node)).filter((index) => index >= 0);
  const runs = runsOf(stage, list, nodes.length, nodes.length > WHOLE ? FOLDED : WHOLE, places);
  const parts = runs.flatMap(({ from, count, shown }) => {
    const last = from + count - 1;
    if (!shown)
      return [
        {
          first: from,
          last,
          piece: { ...foldPiece(list, { from, count }), key: `fold ${nodes[from].id}` },
        },
      ];
    return nodes.slice(from, last + 1).map((node, offset) => {
      return { first: from + offset, last: from + offset, piece: nodePiece(stage, node, cutOff) };
    });
  });
  const pieces: Piece[] = parts.map(({ piece }) => ({ ...piece, side: 'below' }));
  const { heap } = stage.sight.recording;
  const end = heap.field(nodes.at(-1)!, forest.family.forward[0].name, stage.sight.time);
  if (!(end instanceof Ref) && end !== ABSENT) {
    const text = valueText(end);
    const size = { width: monoWidth(text, CAPTION_SIZE) + 4, height: HEIGHT };
    pieces.push({ key: `end ${nodes.at(-1)!.id}`, look: 'end', text, x: 0, y: 0, ...size });
  }
  return {
    tree,
    pieces,
    stretches: parts.map(({ piece, ...ends }) => ({ key: piece.key, ...ends })),
  };
}

/** Each chain has a line. One that leads into another ends just short of the place. Lone nodes share. */
function placeChains(
  chains: readonly { readonly pieces: readonly Piece[]; readonly joins?: string }[],
  room: number,
): Map<string, Piece> {
  const placed = new Map<string, Piece>();
  const tallest = Math.max(...chains.flatMap(({ pieces }) => pieces.map(({ height }) => height)));
  const pitch = HEADROOM + tallest + FOOTROOM;
  let [x, y, isShared] = [0, HEADROOM - pitch, false];
  for (const { pieces, joins } of chains) {
    const spanWith = (gap: number): number => sum(pieces.map(({ width }) => width + gap)) - gap;
    const isTight = spanWith(ROOMY_GAP) > room && spanWith(TIGHT_GAP) + INDENT <= room * SQUEEZE;
    const gap = isTight ? TIGHT_GAP : ROOMY_GAP;
    const span = spanWith(gap);
    const wraps = !isTight && span > room;
    const target = placed.get(joins ?? '');
    const isLone = !target && pieces.filter(({ look }) => look !== 'end').length === 1;
    if (!(isLone && isShared && x + span <= room)) {
      x = target && !wraps ? target.x - span - gap : wraps ? INDENT : 0;
      y += pitch;
    }
    isShared = isLone;
    for (const piece of pieces) {
      if (wraps && x > INDENT && piece.look !== 'end' && x + piece.width > room - INDENT) {
        [x, y] = [INDENT, y + pitch];
      }
      placed.set(piece.key, { ...piece, x, y, height: tallest });
      x = right({ ...piece, x }) + gap;
    }
  }
  return fromTheLeft(placed, room);
}

/** A chain that leads into the head of another sticks out to the left, so the rest make way if they can. */
function fromTheLeft(placed: ReadonlyMap<string, Piece>, room: number): Map<string, Piece> {
  const pieces = [...placed.values()];
  const whole = around([{ x: 0, y: 0 }, ...pieces]);
  const shiftAt = (y: number): number =>
    whole.width <= room
      ? -whole.x
      : -Math.min(0, ...pieces.filter((one) => one.y === y).map(({ x }) => x));
  return new Map(pieces.map((piece) => [piece.key, { ...piece, x: piece.x + shiftAt(piece.y) }]));
}

function wiresOf(
  stage: Stage,
  forest: Forest,
  { tree, stretches, pieces }: Chain,
  placed: ReadonlyMap<string, Piece>,
  keyOf: (node: Ref) => string | undefined,
): Wire[] {
  const { forward, back } = forest.family;
  const isOwn = (key: string): boolean => pieces.some((piece) => piece.key === key);
  const routeBetween = (from: string, to: string, isNext: boolean): Route => {
    const isLevel = placed.get(from)!.y === placed.get(to)!.y;
    if (isLevel) return isNext ? 'level' : 'over';
    return isOwn(from) && isOwn(to) ? 'wrap' : 'straight';
  };
  return stretches.flatMap(({ key: from, first, last }, index): Wire[] => {
    const wires: Wire[] = [];
    const [node, head] = [tree.nodes[last], tree.nodes[first]];
    const [link] = forest.linksOf(node);
    const to = link ? keyOf(link.to) : pieces[index + 1]?.key;
    if (to) {
      const route = routeBetween(from, to, to === pieces[index + 1]?.key);
      const offset = back && link && route !== 'over' && route !== 'wrap' ? -5 : 0;
      wires.push({ from, to, route, offset, ...fieldMarks(stage, node, forward[0].name) });
    }
    const before = forest.backOf(head);
    const behind = before && keyOf(before);
    if (!behind) return wires;
    const marks = fieldMarks(stage, head, back!);
    const route = routeBetween(behind, from, behind === pieces[index - 1]?.key);
    const stray =
      first > 0 ? before !== tree.nodes[first - 1] : forest.linksOf(before)[0]?.to !== head;
    const offset = route === 'level' || route === 'straight' ? 5 : stray ? 6 : 0;
    return [...wires, { from: behind, to: from, heads: 'from', route, offset, stray, ...marks }];
  });
}

function shapeOf(forest: Forest, tree: Tree): string {
  const [link] = forest.linksOf(tree.nodes.at(-1)!);
  const isCircular = link?.to === tree.nodes[0];
  const hasCycle = !isCircular && link && forest.treeOf.get(link.to) === tree;
  const kind = `${isCircular ? 'circular ' : ''}${forest.family.back ? 'doubly linked ' : ''}`;
  return `${kind}list of ${forest.sizeOf(tree)}${hasCycle ? ' with a cycle' : ''}`;
}

function wordsOf(
  forest: Forest,
  { tree, pieces }: Chain,
  placed: ReadonlyMap<string, Piece>,
  keyOf: (node: Ref) => string | undefined,
): string[] {
  const { forward, back } = forest.family;
  const nameOf = (node: Ref | null): string =>
    (node && placed.get(nodeKey(node))?.spoken) ?? (node ? valueText(node) : 'nothing');
  const [link] = forest.linksOf(tree.nodes.at(-1)!);
  const isOwn = link && forest.treeOf.get(link.to) === tree;
  const onward =
    link && keyOf(link.to) ? [`then ${isOwn ? 'back' : 'on'} to ${nameOf(link.to)}`] : [];
  const start = tree.cutOff ? 'Cut off' : `By ${forward[0].name}`;
  const wrong = tree.nodes.slice(0, back ? WHOLE : 0).flatMap((node, index) => {
    const before = forest.backOf(node);
    const expected = tree.nodes[index - 1] ?? (link?.to === node ? tree.nodes.at(-1) : null);
    return before === expected ? [] : [`${back} of ${nameOf(node)} leads to ${nameOf(before)}.`];
  });
  return [`${start}: ${[...pieces.map(pieceWords), ...onward].join(', ')}.`, ...wrong];
}
