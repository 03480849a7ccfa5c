import { bottom, centre, overlap, type Point, type Rect, right } from '#lib/diagrams/geometry.ts';
import type { Piece, Pointer, Side, Tag } from '#lib/diagrams/shapes/model.ts';
import { monoWidth, shorten } from '#lib/diagrams/text.ts';

export const TAG_SIZE = 11.5;
const ARROW = 9;
const LINE = 13;
const MOST_ON_A_PIECE = 4;
const SIDES: readonly Side[] = ['right', 'left', 'below', 'above'];
/** A tag may stick out of its drawing by this much. */
const OVERHANG = 10;

/** Puts each piece's pointers beside it, clear of the other pieces, of `obstacles` and of each other. */
export function placeTags(pieces: readonly Piece[], obstacles: readonly Rect[]): Tag[] {
  const tags: Tag[] = [];
  const solid = pieces.filter(({ text, look }) => text || (look !== 'caption' && look !== 'end'));
  const hits = (rects: readonly Rect[], others: readonly Rect[]): number =>
    others.filter((other) => rects.some((rect) => overlap(rect, other))).length;
  const uses = new Map<string, number>();
  // The running call's tags come first, so that each glides from the place that it had.
  const isQuiet = ({ pointers }: Piece): number => Number(pointers?.[0]?.quiet ?? true);
  for (const piece of pieces.toSorted((a, b) => isQuiet(a) - isQuiet(b))) {
    const pointers = fewer(piece.pointers ?? []);
    if (pointers.length === 0) continue;
    const options = (piece.side ? [piece.side] : SIDES).flatMap((side) =>
      (piece.side ? [0, 1, 2, 3] : [0]).map((shift) => ({
        side,
        rects: stack(piece, pointers, side, shift),
      })),
    );
    const costs = options.map(({ rects }) => {
      const sticksOut = rects.some(({ x }) => x < -OVERHANG);
      return (
        8 * (hits(rects, solid) + hits(rects, tags) + Number(sticksOut)) + hits(rects, obstacles)
      );
    });
    const { side, rects } = options[costs.indexOf(Math.min(...costs))];
    pointers.forEach((pointer, index) => {
      const use = uses.get(pointer.name) ?? 0;
      uses.set(pointer.name, use + 1);
      const rect = rects[index];
      const tip = index === 0 ? tipOn(piece, side) : null;
      const arrow = tip && { side, x: tip.x - rect.x, y: tip.y - rect.y };
      tags.push({ ...pointer, ...rect, key: `${pointer.name} ${use}`, arrow });
    });
  }
  return tags;
}

function fewer(pointers: readonly Pointer[]): Pointer[] {
  const short = pointers.map((pointer) => ({ ...pointer, name: shorten(pointer.name, 18) }));
  if (short.length <= MOST_ON_A_PIECE) return short;
  const kept = short.slice(0, MOST_ON_A_PIECE - 1);
  return [...kept, { ...short.at(-1)!, name: `+${short.length - kept.length}`, quiet: true }];
}

/** Where the names go, with their arrow. `shift` moves them further off. */
function stack(piece: Piece, pointers: readonly Pointer[], side: Side, shift: number): Rect[] {
  const middle = centre(piece);
  let along = right(piece) + 3 + ARROW + shift * 3 * LINE;
  return pointers.map(({ name }, index) => {
    const size = { width: monoWidth(name, TAG_SIZE) + 2, height: LINE };
    if (side === 'right' && piece.side) {
      along += size.width + 6;
      return { ...size, x: along - size.width - 6, y: middle.y - LINE / 2 };
    }
    const level = middle.y + (index - pointers.length / 2) * LINE;
    if (side === 'right') return { ...size, x: along, y: level };
    if (side === 'left') return { ...size, x: piece.x - 3 - ARROW - size.width, y: level };
    const x = Math.max(-OVERHANG, middle.x - size.width / 2);
    const depth = ARROW + 1 + (index + shift) * LINE;
    return { ...size, x, y: side === 'below' ? bottom(piece) + depth : piece.y - depth - LINE };
  });
}

function tipOn(piece: Piece, side: Side): Point {
  const { x, y } = centre(piece);
  if (side === 'left' || side === 'right')
    return { x: side === 'left' ? piece.x - 3 : right(piece) + 3, y };
  return { x, y: side === 'above' ? piece.y - 3 : bottom(piece) + 3 };
}
