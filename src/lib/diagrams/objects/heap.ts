import { grouped, shorten } from '#lib/diagrams/text.ts';
import { isCallable, valueText, type Ref } from '#lib/trace/query/values.ts';
import { closureBox, frameBoxes } from './frames.ts';
import { inlineCollections } from './inline.ts';
import { fieldParts, itemParts } from './lists.ts';
import {
  isClosure,
  objectKey,
  plainBox,
  slotsOf,
  targetsOf,
  type Box,
  type Heap,
} from './model.ts';
import { Moment, type View } from './moment.ts';

const MOST_OBJECTS = 48;
const FARTHEST = 8;

/** The frames at a step and the objects near them. The work is bounded, whatever the heap's size. */
export function heapAt(view: View, selected = 0): Heap {
  const moment = new Moment(view);
  const frames = frameBoxes(moment, selected);
  const objects = nearest(moment, frames);
  inlineCollections(view.recording.values, frames, objects);
  const self = frames[0].parts.flatMap(slotsOf).find(({ path }) => path === 'this')?.target ?? null;
  return {
    frames,
    objects: family(frames, objects),
    receiver: self === null ? null : objectKey(self),
  };
}

/** Breadth first, so that what is left out is what is farthest. Opening an object starts afresh. */
function nearest(moment: Moment, frames: readonly Box[]): Map<number, Box> {
  const opened = moment.view.unfolded.objects;
  const found = new Map<number, Box>();
  const queue = frames.flatMap(targetsOf).map((id) => ({ id, distance: 1 }));
  let room = MOST_OBJECTS;
  for (const { id, distance } of queue) {
    if (moment.view.isShaped?.(id)) continue;
    if (found.has(id) || (!opened.has(id) && (room <= 0 || distance > FARTHEST))) continue;
    room += opened.has(id) ? FARTHEST : -1;
    const box = isClosure(id)
      ? closureBox(moment, id)
      : objectBox(moment, moment.recording.values.ref(id));
    found.set(id, box);
    const next = opened.has(id) ? 2 : distance + 1;
    queue.push(...targetsOf(box).map((target) => ({ id: target, distance: next })));
  }
  return found;
}

/** Depth first from the oldest variable, so a list stays in a line while a pointer walks along it. */
function family(frames: readonly Box[], objects: ReadonlyMap<number, Box>): Heap['objects'] {
  const placed = new Map<number, Heap['objects'][number]>();
  const visit = (holder: Box): void => {
    for (const id of targetsOf(holder)) {
      const box = objects.get(id);
      if (!box || placed.has(id)) continue;
      placed.set(id, { box, parent: holder.key });
      visit(box);
    }
  };
  frames.toReversed().forEach(visit);
  return [...placed.values()];
}

function objectBox(moment: Moment, object: Ref): Box {
  const { recording, time, timeBefore, view } = moment;
  const { heap } = recording;
  const key = objectKey(object.id);
  const fields = fieldParts(moment, key, heap.fields(object, time));
  const box = plainBox(key, object.id, shorten(valueText(object), 32), fields);
  if (isCallable(object)) return box;
  if (object.type.kind === 'object') {
    const summary = heap.summary(object, time);
    if (summary)
      return { ...box, parts: [{ kind: 'note', text: shorten(summary, 32) }, ...fields] };
    return { ...box, face: view.faceOf(object, time) };
  }
  const size = heap.size(object, time);
  return {
    ...box,
    note: `${object.type.kind === 'array' ? 'length' : 'size'} ${grouped(size)}`,
    resized: size !== heap.size(object, timeBefore),
    parts: [...itemParts(moment, object), ...fields],
  };
}
