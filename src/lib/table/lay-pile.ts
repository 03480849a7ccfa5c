import type { PileLayout } from '#lib/cards/layout.ts';
import type { FittedFelt } from './felt.ts';
import { countOf, type Scene } from './scene.ts';
import { SPREADS, type Box, type Spot } from './spreads.ts';

export interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly centred: boolean;
}

export interface LaidPile {
  /** Its place in the layout. */
  readonly pile: number;
  readonly box: Box;
  /** Where its first card lies, or would. */
  readonly base: Spot;
  readonly label: Label;
  readonly spots: readonly Spot[];
}

export function isRow({ spread }: PileLayout): boolean {
  return spread === 'row' || spread === 'blocks';
}

function labelText(pile: PileLayout, count: number, ems: number): string {
  // Room is kept for two digits, so that a name does not change as its pile grows.
  const names = [pile.name, ...(pile.short ?? [])];
  const roomy = names.find((name) => (name.length + 4) * 0.51 <= ems - 0.3);
  return roomy ? `${roomy} · ${count}` : `${names.at(-1)}·${count}`;
}

/** Finds a spot for each of `faces`, which says whether that card shows its face. */
export function layPile(
  scene: Scene,
  pile: number,
  faces: readonly boolean[],
  { cardWidth, fontSize, line, boxes }: FittedFelt,
): LaidPile | null {
  const box = boxes[pile];
  if (!box) return null;
  const layout = scene.layout.piles[pile];
  const above = scene.layout.piles.some((other) => isRow(other) || other.spread === 'column');
  const room = {
    box: { ...box, y: box.y + (above ? line : 0), height: box.height - line },
    cardWidth,
    footer: layout.badge ? fontSize * 1.8 : 0,
  };
  const spread = SPREADS[layout.spread];
  const [base] = spread(room, [true]);
  const label = {
    text: labelText(layout, countOf(scene, pile), box.width / fontSize),
    x: isRow(layout) ? box.x : box.x + box.width / 2,
    y: above ? box.y + line * 0.42 : base.y + base.height + line * 0.95,
    centred: !isRow(layout),
  };
  return { pile, box, base, label, spots: spread(room, faces) };
}
