import type { Area, Felt, Spread, TableLayout } from '#lib/cards/layout.ts';
import { remembered } from '#lib/trace/query/remembered.ts';

type Size = readonly [width: number, height: number];

/** The least room for each spread and its label, in card widths. */
const SIZES: Readonly<Record<Spread, Size>> = {
  stack: [1.6, 2],
  fan: [3.4, 2.1],
  row: [6.6, 2],
  column: [1.3, 5],
  blocks: [6.6, 7],
};
const LOOSE: Size = [3, 1.9];
/** More height for each row of cards that has numbers under it. */
const BADGES = 0.45;
const GAP = 0.25;
/** The preferred width, a wider one, and a phone's. */
const WIDTHS = [10.8, 14.4, 7.2];

/** Sets sizes in lines, like words. The last, for loose cards, takes the first gap that fits it. */
function breakLines(sizes: readonly Size[], width: number): number[][] {
  const lines: number[][] = [[]];
  sizes.forEach(([wide], index) => {
    const open = index === sizes.length - 1 ? lines : lines.slice(-1);
    const line = open.find((items) => widthOf(items, sizes) + wide + GAP <= width);
    if (line) line.push(index);
    else lines.push([index]);
  });
  return lines;
}

function widthOf(line: readonly number[], sizes: readonly Size[]): number {
  return line.reduce((sum, index) => sum + sizes[index][0] + GAP, GAP);
}

function flow(sizes: readonly Size[], width: number): Felt {
  const areas: Area[] = [];
  let y = GAP;
  for (const line of breakLines(sizes, width)) {
    const spare = (width - widthOf(line, sizes)) / line.length;
    let x = GAP;
    for (const index of line) {
      const [wide, high] = sizes[index];
      areas[index] = [x, y, wide + spare, high];
      x += wide + spare + GAP;
    }
    y += Math.max(...line.map((index) => sizes[index][1])) + GAP;
  }
  return { width, height: y + GAP, areas: areas.slice(0, -1), loose: areas[sizes.length - 1] };
}

/** A layout's own felts, or else its piles set out in reading order. */
export const feltsOf = remembered(({ piles, felts }: TableLayout): readonly Felt[] => {
  if (felts?.length) return felts;
  const sizes = piles.map(({ spread, badge }): Size => {
    const [width, height] = SIZES[spread];
    return [width, height + (badge ? BADGES : 0) * (spread === 'blocks' ? 4 : 1)];
  });
  return WIDTHS.map((width) => flow([...sizes, LOOSE], width));
});
