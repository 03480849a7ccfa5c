import { around } from '#lib/diagrams/geometry.ts';
import type { Drawing, Piece } from '#lib/diagrams/shapes/model.ts';
import { labelOf } from '#lib/diagrams/shapes/scene/labels.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { entriesOf, sizeOf } from '#lib/diagrams/shapes/survey/family.ts';
import { grouped } from '#lib/diagrams/text.ts';
import type { Ref, Value } from '#lib/trace/query/values.ts';
import { markedPlaces, markersOn, pointersAt } from './marked-places.ts';
import {
  CAPTION_HEIGHT,
  captionPiece,
  foldPiece,
  HEIGHT,
  pieceWords,
  runsOf,
  slotPiece,
} from './pieces.ts';
import { shelve } from './shelves.ts';
import { keyCaption, slotWidth } from './slot-width.ts';

interface Column {
  readonly piece: Piece;
  readonly caption: string;
  /** A fold has none. */
  readonly key?: Value;
}

const MOST_LINES = 3;
const FEWEST_SLOTS = 7;
/** For two markers, one under the other. */
const FOOTROOM = 40;

/** An array, Map or Set as a row of slots, each under its index or key. */
export function drawRow(stage: Stage, holder: Ref, name: string): Drawing {
  const { sight, room } = stage;
  const { recording, time } = sight;
  const { kind } = holder.type;
  const total = sizeOf(recording, holder, time);
  const markers = kind === 'set' ? [] : markersOn(stage, holder);
  const list = `row ${holder.id}`;
  const width = slotWidth(stage, [holder]);
  const perLine = Math.max(FEWEST_SLOTS, Math.floor(room / width));
  const fits = total <= MOST_LINES * perLine;
  const runs = runsOf(
    stage,
    list,
    total,
    fits ? total : Math.max(perLine - 2, FEWEST_SLOTS),
    markedPlaces(stage, holder),
  );

  const columns = runs.flatMap((run): Column[] => {
    if (!run.shown) return [{ piece: foldPiece(list, run), caption: '' }];
    return entriesOf(recording, holder, time, run.from, run.count).map((entry) => {
      const slot = slotPiece(stage, holder, name, entry);
      const caption = kind === 'set' ? '' : keyCaption(stage, holder, entry.key);
      const pointers = [...pointersAt(markers, entry.key), ...slot.pointers!];
      const wanted = Math.max(width, slot.width, captionPiece('', caption).width + 6);
      return { piece: { ...slot, pointers, width: wanted }, caption, key: entry.key };
    });
  });
  // A marker just past the end is where the next item goes. One before the start has run out.
  const past = kind === 'array' ? pointersAt(markers, total) : [];
  const before = kind === 'array' ? pointersAt(markers, -1) : [];
  const end: Piece = {
    ...captionPiece(`end ${holder.id}`, total ? '' : 'empty', past),
    look: 'end',
    width,
  };
  const all = [
    ...columns.map(({ piece }) => piece),
    ...(past.length > 0 || total === 0 ? [end] : []),
  ];
  if (before.length > 0) {
    const named = before.map((pointer) => ({ ...pointer, name: `${pointer.name} = -1` }));
    all[0] = { ...all[0], pointers: [...(all[0].pointers ?? []), ...named] };
  }

  const height = Math.max(HEIGHT, ...all.map((piece) => piece.height));
  const top = kind === 'set' ? 2 : CAPTION_HEIGHT;
  const isMarked =
    sight.survey.roleOf(holder)?.evidence === 'strong' ||
    all.some(({ pointers }) => pointers?.length);
  const foot = isMarked ? FOOTROOM : 4;
  const sizes = all.map((piece) => ({
    width: piece === end ? 0 : piece.width,
    height: top + height + foot,
  }));
  const places = shelve(sizes, fits ? Math.max(room, perLine * width) : Infinity, { x: 0, y: 0 });
  const slots = all.map((piece, index): Piece => ({
    ...piece,
    x: places[index].x,
    y: places[index].y + top,
    height,
    side: 'below',
  }));
  const captions = columns.flatMap(({ caption }, index) =>
    caption
      ? [
          {
            ...captionPiece(`key ${holder.id} ${index}`, caption),
            ...places[index],
            width: slots[index].width,
          },
        ]
      : [],
  );
  const said = columns.map((column) => {
    const hasKey =
      'key' in column && (kind === 'map' || kind === 'object' || (kind === 'array' && !fits));
    return `${hasKey ? `[${labelOf(sight, column.key).spoken}] ` : ''}${pieceWords(column.piece)}`;
  });
  const whole = around([{ x: 0, y: 0 }, ...slots]);
  return {
    shape: `${kind === 'array' ? 'length' : 'size'} ${grouped(total)}`,
    pieces: [...captions, ...slots],
    wires: [],
    width: whole.width,
    height: whole.height + foot,
    words: total > 0 ? [`${said.join(', ')}.`] : [],
  };
}
