import type { Area, Felt } from '#lib/cards/layout.ts';
import { feltsOf } from './auto-felts.ts';
import type { Scene } from './scene.ts';
import type { Box } from './spreads.ts';

/** A felt, stretched to fill a box of pixels. */
export interface FittedFelt {
  readonly cardWidth: number;
  readonly fontSize: number;
  /** The height of a line of labels. */
  readonly line: number;
  readonly boxes: readonly (Box | null)[];
  readonly loose: Box;
}

/** Of the felts with room for every pile that has cards, the first with the biggest cards. */
export function fitFelt(
  { layout, piles }: Scene,
  width: number,
  height: number,
  smallestText = 11,
): FittedFelt {
  const cardOn = (felt: Felt): number => Math.min(width / felt.width, height / felt.height);
  const felts = feltsOf(layout);
  const usable = felts.filter(({ areas }) =>
    piles.every((cards, pile) => areas[pile] || cards.length === 0),
  );
  const [felt = felts[0]] = usable.sort((a, b) => cardOn(b) - cardOn(a));
  const [across, down] = [width / felt.width, height / felt.height];
  const boxOf = ([x, y, wide, high]: Area): Box => ({
    x: x * across,
    y: y * down,
    width: wide * across,
    height: high * down,
  });
  const fontSize = Math.round(Math.max(smallestText, Math.min(width / 52, height / 24, 22)));
  return {
    cardWidth: cardOn(felt),
    fontSize,
    line: fontSize * 1.6,
    boxes: felt.areas.map((area) => area && boxOf(area)),
    loose: boxOf(felt.loose),
  };
}
