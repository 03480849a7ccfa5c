import type { Rect, Size } from '#lib/diagrams/geometry.ts';
import { monoWidth, sansWidth } from '#lib/diagrams/text.ts';
import { slotsOf, type Box, type Part } from './model.ts';

export const HEAD = 22;
export const ROW = 18;
export const PAGER = 28;
export const PADDING = 7;
export const TEXT_SIZE = 11;
export const CHIPS_A_LINE = 8;
export const CHIP: Size = { width: 25, height: 21 };
const CHIP_PITCH: Size = { width: 27, height: 24 };
/** As high as a line of chips, so that a list keeps its size when it empties. */
export const NOTE = CHIP_PITCH.height;
/** Enough for nearly any frame, so that the objects beside the stack stay put. */
const FRAME_WIDTH = 168;
const chipsWidth = (count: number): number => count * CHIP_PITCH.width + 2 * PADDING - 2;
const WIDE = chipsWidth(CHIPS_A_LINE);

export interface Measured extends Size {
  /** How far down the box each part starts. */
  readonly tops: readonly number[];
}

/**
 * Widths come in steps, so that a box does not twitch as its values change. A snug box keeps no room
 * for what it may come to hold.
 */
export function measure({ id, title, note, face, parts }: Box, isSnug = false): Measured {
  const head = sansWidth(title, 12) + (face ? CHIP.width + 8 : sansWidth(` ${note}`, TEXT_SIZE));
  const needed = Math.max(head + 2 * PADDING + 4, ...parts.map((part) => widthOf(part, isSnug)));
  const stepped = Math.max(id === null && !isSnug ? FRAME_WIDTH : 72, Math.ceil(needed / 12) * 12);
  let height = HEAD;
  const tops = parts.map((part) => (height += heightOf(part)) - heightOf(part));
  return { tops, width: needed === WIDE ? WIDE : stepped, height: height + (parts.length && 4) };
}

export function chipAt(index: number, top: number): Rect {
  const [column, line] = [index % CHIPS_A_LINE, Math.floor(index / CHIPS_A_LINE)];
  const [x, y] = [PADDING + column * CHIP_PITCH.width, top + 1 + line * CHIP_PITCH.height];
  return { x, y, ...CHIP };
}

function widthOf(part: Part, isSnug: boolean): number {
  if (part.kind === 'chips' && isSnug) return chipsWidth(Math.min(part.items.length, CHIPS_A_LINE));
  if (part.kind === 'chips' || part.kind === 'page') return WIDE;
  if (part.kind === 'note') return sansWidth(part.text, TEXT_SIZE) + 2 * PADDING;
  const [slot] = slotsOf(part);
  if (!slot) return 110;
  const dot = slot.target === null || part.kind === 'inner' ? 0 : 11;
  return monoWidth(`${slot.label} ${slot.text}`, TEXT_SIZE) + dot + 2 * PADDING;
}

function heightOf(part: Part): number {
  if (part.kind === 'page') return PAGER;
  if (part.kind === 'note') return NOTE;
  if (part.kind !== 'chips') return ROW;
  return Math.max(1, Math.ceil(part.items.length / CHIPS_A_LINE)) * CHIP_PITCH.height;
}
