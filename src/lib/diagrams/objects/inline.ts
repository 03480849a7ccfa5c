import { isCallable, type Values } from '#lib/trace/query/values.ts';
import { isClosure, slotsOf, targetsOf, type Box, type Part, type Slot } from './model.ts';
import { relabel } from './moment.ts';

/**
 * A collection that only one field of a class's object refers to is drawn inside that object. The
 * moment anything else refers to it, it gets a box of its own, so sharing is never hidden.
 */
export function inlineCollections(
  values: Values,
  frames: readonly Box[],
  objects: Map<number, Box>,
): void {
  const holders = new Map<number, number>();
  for (const id of [...frames, ...objects.values()].flatMap(targetsOf)) {
    holders.set(id, (holders.get(id) ?? 0) + 1);
  }
  const take = (part: Part): Box | undefined => {
    const id = part.kind === 'row' ? part.slot.target : null;
    if (id === null || isClosure(id) || holders.get(id) !== 1) return undefined;
    const held = values.ref(id);
    const box = held.type.kind === 'object' || isCallable(held) ? undefined : objects.get(id);
    if (box) objects.delete(id);
    return box;
  };
  for (const [id, box] of objects) {
    if (isClosure(id)) continue;
    const { kind, name } = values.ref(id).type;
    if (kind === 'object' && name !== 'Object')
      objects.set(id, withInner(box, box.parts.map(take)));
  }
}

function withInner(box: Box, inners: readonly (Box | undefined)[]): Box {
  const [only] = inners;
  // A chosen field needs a row of its own to be lit.
  const isChosen = box.parts.flatMap(slotsOf).some(({ chosen }) => chosen);
  if (only && !isChosen && inners.length === 1 && !only.parts.some(({ kind }) => kind === 'row')) {
    const [{ path, label }] = slotsOf(box.parts[0]);
    const note = `${label} · ${only.note}`;
    return { ...box, note, resized: only.resized, parts: under(path, only.parts) };
  }
  const parts = box.parts.flatMap((part, index) => {
    const inner = inners[index];
    return inner ? opened(slotsOf(part)[0], inner) : [part];
  });
  return { ...box, parts };
}

function opened(field: Slot, inner: Box): Part[] {
  const parts = under(field.path, inner.parts);
  const isArrows = (part: Part): boolean =>
    part.kind === 'row' && part.slot.target !== null && part.slot.label.startsWith('[');
  if (!field.chosen && parts.every(isArrows)) {
    return parts.flatMap(slotsOf).map((slot) => ({ kind: 'row', slot: relabel(slot, slot.path) }));
  }
  const changed = field.changed || inner.resized;
  const heading: Part = { kind: 'inner', slot: { ...field, text: inner.title, changed } };
  return [heading, ...parts];
}

/** Gives each item its full path: `#cards[3]`. */
function under(path: string, parts: readonly Part[]): Part[] {
  const move = (slot: Slot): Slot => ({
    ...slot,
    path: `${path}${slot.path.startsWith('[') ? '' : ' '}${slot.path}`,
  });
  return parts.map((part) => {
    if (part.kind === 'row') return { ...part, slot: move(part.slot) };
    if (part.kind !== 'chips') return part;
    return { ...part, items: part.items.map((item) => ('path' in item ? move(item) : item)) };
  });
}
