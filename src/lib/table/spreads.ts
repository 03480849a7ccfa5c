import type { Spread } from '#lib/cards/layout.ts';

export const CARD_HEIGHT = 1.4;
/** Below this width in pixels, a card trades its pips for a bigger index. */
export const SMALL_CARD = 54;
const BLOCK = 13;

/** In pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function covers(box: Box, x: number, y: number): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** Where one card lies. */
export interface Spot extends Box {
  readonly angle: number;
  /** How much of its width the next card leaves in view. */
  readonly showing: number;
}

export interface Room {
  readonly box: Box;
  /** The width of a card, if there is room for it. */
  readonly cardWidth: number;
  /** Height kept free under each row, for badges. */
  readonly footer: number;
}

/** One spot for each card, bottom first, given which of them show their faces. */
type Spreader = (room: Room, faces: readonly boolean[]) => Spot[];

function spot(x: number, y: number, width: number, showing = width, angle = 0): Spot {
  return { x, y, width, height: width * CARD_HEIGHT, showing, angle };
}

function fitted({ box, cardWidth, footer }: Room, rows = 1): number {
  return Math.max(1, Math.min(cardWidth, box.width, (box.height / rows - footer) / CARD_HEIGHT));
}

/** The distance between cards: `widest`, unless they must close up to fit. */
function pitch(box: Box, width: number, count: number, widest: number): number {
  return Math.min(widest, (box.width - width) / Math.max(1, count - 1));
}

const stack: Spreader = (room, faces) => {
  const { box } = room;
  const width = fitted(room);
  const lean = Math.min(width / 36, (box.width - width) / 8);
  return faces.map((_, index) => {
    // The edges of up to three cards peep out under the top one.
    const depth = Math.min(3, Math.ceil((faces.length - 1 - index) / 4));
    return spot(box.x + (box.width - width) / 2 - depth * lean, box.y + depth * lean, width);
  });
};

const fan: Spreader = (room, faces) => {
  const { box } = room;
  const width = fitted(room);
  const step = pitch(box, width * 1.2, faces.length, width * 0.42);
  const turn = Math.min(5, 16 / faces.length);
  return faces.map((_, index) => {
    const offset = index - (faces.length - 1) / 2;
    const x = box.x + (box.width - width) / 2 + offset * step;
    return spot(x, box.y + ((offset * turn) ** 2 * width) / 1200, width, step, offset * turn);
  });
};

function rows(room: Room, count: number, perRow: number, rowCount: number): Spot[] {
  const { box } = room;
  // A card's index takes nearly half its width, and must stay in view.
  const legible = box.width / (1 + 0.45 * (BLOCK - 1));
  const width = Math.min(fitted(room, rowCount), legible);
  const step = pitch(box, width, perRow, width * 1.08);
  return Array.from({ length: count }, (_, index) => {
    const y = box.y + (Math.floor(index / perRow) * box.height) / rowCount;
    return spot(box.x + (index % perRow) * step, y, width, Math.min(step, width));
  });
}

const row: Spreader = (room, { length }) => rows(room, length, length, 1);

const blocks: Spreader = (room, { length }) =>
  rows(room, length, Math.max(BLOCK, Math.ceil(length / 4)), 4);

const column: Spreader = (room, faces) => {
  const { box } = room;
  const width = fitted(room);
  const free = box.height - width * CARD_HEIGHT;
  const up = faces.slice(0, -1).filter(Boolean).length;
  const down = Math.max(0, faces.length - 1 - up);
  // Backs close up first, since they have nothing to show.
  const roomy = width * (width < SMALL_CARD ? 0.46 : 0.34);
  const tight = Math.min(width * 0.04, free / Math.max(1, up + down));
  const backStep = Math.min(width * 0.13, Math.max(tight, (free - up * roomy) / Math.max(1, down)));
  const faceStep = Math.min(roomy, (free - down * backStep) / Math.max(1, up));
  let y = box.y;
  return faces.map((faceUp) => {
    const here = spot(box.x + (box.width - width) / 2, y, width);
    y += faceUp ? faceStep : backStep;
    return here;
  });
};

export const SPREADS: Readonly<Record<Spread, Spreader>> = { stack, fan, row, column, blocks };
