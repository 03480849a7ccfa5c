import { around, right } from '#lib/diagrams/geometry.ts';
import type { Drawing, Piece, Wire } from '#lib/diagrams/shapes/model.ts';
import { pointersTo, type Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { entriesOf, sizeOf } from '#lib/diagrams/shapes/survey/family.ts';
import { isCollection } from '#lib/diagrams/shapes/survey/past.ts';
import { counted } from '#lib/text/phrases.ts';
import type { Entry } from '#lib/trace/query/heap.ts';
import { Ref } from '#lib/trace/query/values.ts';
import { chainIn } from './bucket-chain.ts';
import { markedPlaces, markersOn, pointersAt } from './marked-places.ts';
import {
  captionPiece,
  foldPiece,
  HEIGHT,
  NARROWEST,
  pieceWords,
  runsOf,
  slotPiece,
} from './pieces.ts';
import { keyCaption } from './slot-width.ts';

const [WHOLE, FOLDED] = [16, 13];
const EMPTY_HEIGHT = 22;
const GAP = { x: 22, y: 4 };
const TAG_ROOM = 60;
const MOST_COUNTED = 1024;

/** A hash table: its buckets in a column, and what each one holds beside it. */
export function drawBuckets(stage: Stage, holder: Ref, name: string): Drawing {
  const { recording, time } = stage.sight;
  const total = sizeOf(recording, holder, time);
  const list = `buckets ${holder.id}`;
  const first = entriesOf(recording, holder, time, 0, MOST_COUNTED);
  const chains = first.map((entry) => chainIn(stage, holder, name, entry));
  const filled = chains.flatMap(({ length }, index) => (length > 0 ? [index] : []));
  const runs = runsOf(
    stage,
    list,
    total,
    total > WHOLE ? FOLDED : total,
    markedPlaces(stage, holder),
    filled.slice(0, FOLDED),
  );
  const lines = runs.flatMap<Entry | Piece>((run) =>
    run.shown ? entriesOf(recording, holder, time, run.from, run.count) : [foldPiece(list, run)],
  );
  const captionOf = ({ key }: Entry): string => keyCaption(stage, holder, key);
  const width = Math.max(
    NARROWEST,
    ...lines.map((line) =>
      'cell' in line ? captionPiece('', captionOf(line)).width + 14 : line.width,
    ),
  );

  const pieces: Piece[] = [];
  const wires: Wire[] = [];
  const words: string[] = [];
  let y = 2;
  for (const line of lines) {
    if (!('cell' in line)) {
      pieces.push({ ...line, y, width, height: EMPTY_HEIGHT });
      words.push(`${pieceWords(line)}.`);
      y += EMPTY_HEIGHT + GAP.y;
      continue;
    }
    const { key, value } = line;
    const text = captionOf(line);
    const chain = chainIn(stage, holder, name, line);
    const items = chain.draw();
    const height = Math.max(
      total > 10 && items.length === 0 ? EMPTY_HEIGHT : HEIGHT,
      ...items.map((item) => item.height),
    );
    const slot = slotPiece(stage, holder, name, line);
    const placed: Piece[] = [
      {
        ...slot,
        look: 'bucket',
        text,
        details: [],
        colour: undefined,
        id: undefined,
        spoken: `bucket ${text}`,
        pointers: [],
        y,
        width,
        height,
      },
    ];
    for (const item of items) {
      const last = placed.at(-1)!;
      placed.push({
        ...item,
        look: item.look === 'fold' ? 'fold' : 'node',
        x: right(last) + GAP.x,
        y,
        height,
      });
      wires.push({ from: last.key, to: item.key, route: 'level' });
    }
    const isHolder =
      value instanceof Ref && (isCollection(value) || stage.sight.survey.headOf(value));
    const named = isHolder ? pointersTo(stage, value, `bucket ${text}`) : [];
    const twin = isHolder ? first.find((other) => other.value === value) : undefined;
    const note = twin && twin.key !== key ? `same as ${captionOf(twin)}` : chain.note;
    const pointers = [...pointersAt(markersOn(stage, holder), key), ...(note ? [] : named)];
    const end = captionPiece(`bucket end ${holder.id} ${text}`, note, pointers);
    pieces.push(...placed, {
      ...end,
      x: right(placed.at(-1)!) + (note ? 6 : 0),
      y,
      height,
      side: 'right',
    });
    const held = [...items.map(pieceWords), ...(note ? [note] : [])].join(', ');
    words.push(`${pieceWords({ ...placed[0], spoken: `Bucket ${text}` })}: ${held || 'empty'}.`);
    y += height + GAP.y;
  }
  const keys = chains.reduce((count, { length }) => count + length, 0);
  return {
    shape: counted(total, 'bucket') + (total <= MOST_COUNTED ? `, ${counted(keys, 'key')}` : ''),
    pieces,
    wires,
    width: around([{ x: 0, y: 0 }, ...pieces]).width + TAG_ROOM,
    height: y + 8,
    words,
  };
}
