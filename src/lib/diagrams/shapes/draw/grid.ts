import { around } from '#lib/diagrams/geometry.ts';
import type { Drawing, Piece } from '#lib/diagrams/shapes/model.ts';
import { labelOf } from '#lib/diagrams/shapes/scene/labels.ts';
import { pointersTo, type Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { entriesOf, sizeOf } from '#lib/diagrams/shapes/survey/family.ts';
import { counted } from '#lib/text/phrases.ts';
import type { Entry } from '#lib/trace/query/heap.ts';
import { Ref } from '#lib/trace/query/values.ts';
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
import { keyCaption, slotWidth } from './slot-width.ts';

const [WHOLE_ROWS, FOLDED_ROWS] = [16, 11];
const FEWEST_COLUMNS = 8;
/** Markers of columns go under the last row, and those of rows to its right. */
const MARGIN = { right: 56, bottom: 34 };

/** A collection of arrays, one to a line. Its rows need not be of one length. */
export function drawGrid(stage: Stage, holder: Ref, name: string, isGrid: boolean): Drawing {
  const { sight } = stage;
  const { recording, time } = sight;
  const total = sizeOf(recording, holder, time);
  const [rowList, columnList] = [`rows ${holder.id}`, `columns ${holder.id}`];
  const rowRuns = runsOf(
    stage,
    rowList,
    total,
    total > WHOLE_ROWS ? FOLDED_ROWS : total,
    markedPlaces(stage, holder),
  );
  const lines = rowRuns.flatMap<Entry | Piece>((run) =>
    run.shown ? entriesOf(recording, holder, time, run.from, run.count) : [foldPiece(rowList, run)],
  );
  const entries = lines.filter((line) => 'cell' in line);
  const rows = entries.map(({ value }) => value).filter((value) => value instanceof Ref);
  const length = Math.max(0, ...rows.map((row) => sizeOf(recording, row, time)));
  const width = slotWidth(stage, rows);
  const left = Math.max(
    20,
    ...entries.map(({ key }) => captionPiece('', keyCaption(stage, holder, key)).width + 10),
  );
  const ofColumns = [
    ...markersOn(stage, holder, true),
    ...rows.flatMap((row) => markersOn(stage, row)),
  ];
  const room = Math.max(FEWEST_COLUMNS, Math.floor((stage.room - left - MARGIN.right / 2) / width));
  const marked = rows.flatMap((row) => markedPlaces(stage, row, []));
  const columnRuns = runsOf(stage, columnList, length, room, [
    ...marked,
    ...ofColumns.map(({ at }) => at).filter((at) => typeof at === 'number'),
  ]);
  const columns = columnRuns.flatMap<number | Piece>((run) =>
    run.shown
      ? Array.from({ length: run.count }, (_, at) => run.from + at)
      : [foldPiece(columnList, run)],
  );
  const xOf = (column: number): number => left + column * width;

  const pieces: Piece[] = [];
  const words: string[] = [];
  let y = CAPTION_HEIGHT;
  for (const line of lines) {
    if (!('cell' in line)) {
      pieces.push({ ...line, x: left, y, width: Math.max(line.width, columns.length * width) });
      words.push(`${pieceWords(line)} rows.`);
      y += line.height;
      continue;
    }
    const { key, value: row } = line;
    const caption = keyCaption(stage, holder, key);
    const slots = columns.flatMap((column, place): Piece[] => {
      const index = typeof column === 'number' ? column : column.opens!.first;
      const [entry] = row instanceof Ref ? entriesOf(recording, row, time, index, 1) : [];
      if (!entry) return [];
      const piece =
        typeof column === 'number'
          ? slotPiece(stage, row as Ref, `${name}[${caption}]`, entry)
          : { ...column, text: '…', spoken: pieceWords(column) };
      return [
        {
          ...piece,
          key: `grid ${holder.id} ${caption} ${place}`,
          x: xOf(place),
          y,
          width,
          pointers: [],
        },
      ];
    });
    const height = Math.max(HEIGHT, ...slots.map((slot) => slot.height));
    // `Array(3).fill([])` makes one row three times over, and that must show.
    const twin = entries.find(({ value }) => value === row)!;
    const same =
      row instanceof Ref && twin !== line
        ? `same array as [${keyCaption(stage, holder, twin.key)}]`
        : '';
    const note =
      same || (row instanceof Ref ? (slots.length > 0 ? '' : 'empty') : labelOf(sight, row).text);
    const named = row instanceof Ref && !same ? pointersTo(stage, row, `row ${caption}`) : [];
    const pointers = [
      ...pointersAt(markersOn(stage, holder), key),
      ...named.filter((one) => !one.quiet),
    ];
    const end = captionPiece(`row end ${holder.id} ${caption}`, note, pointers);
    pieces.push(
      { ...captionPiece(`row ${holder.id} ${caption}`, caption), y, width: left - 4, height },
      ...slots.map((slot) => ({ ...slot, height })),
      { ...end, x: xOf(slots.length) + (note ? 6 : 0), y, height, side: 'right' },
    );
    if (row instanceof Ref) stage.drawn.add(row);
    words.push(
      `Row ${caption}: ${[...slots.map(pieceWords), ...(note ? [note] : [])].join(', ')}.`,
    );
    y += height;
  }
  columns.forEach((column, place) => {
    if (typeof column !== 'number') return;
    const at = { x: xOf(place), width };
    pieces.push(
      { ...captionPiece(`column ${holder.id} ${place}`, `${column}`), ...at },
      {
        ...captionPiece(`foot ${holder.id} ${place}`, '', pointersAt(ofColumns, column)),
        ...at,
        y,
        height: 0,
        side: 'below',
      },
    );
  });
  const isMarked = sight.survey.isIndexed(holder);
  const isEven =
    isMarked && total > 1 && rows.every((row) => sizeOf(recording, row, time) === length);
  return {
    shape:
      (isGrid || isEven) && length > 0 ? `grid of ${total} by ${length}` : counted(total, 'row'),
    pieces,
    wires: [],
    width: around([{ x: 0, y: 0 }, ...pieces]).width + (isMarked ? MARGIN.right : 0),
    height: y + (isMarked ? MARGIN.bottom : 4),
    words,
  };
}
