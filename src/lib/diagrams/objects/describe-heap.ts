import { listed } from '#lib/text/phrases.ts';
import { isClosure, isFold, slotsOf, type Box, type Heap, type Part, type Slot } from './model.ts';

/** One line for each box, then one for each object that several names refer to. */
export function describeHeap({ frames, objects }: Heap): string[] {
  const boxes = [...frames, ...objects.map(({ box }) => box)];
  return [...boxes.map(describeBox), ...describeAliases(boxes)];
}

export function describeValue({ name, face }: Slot): string {
  return face ? `${name}, the ${face.spoken}` : name;
}

function describeBox({ id, title, note, face, parts }: Box): string {
  const name = id === null ? `Frame ${title}` : face ? `${title}, the ${face.spoken}` : title;
  const heading = note ? `${name} (${note})` : name;
  const contents = parts.map(describePart).filter(Boolean).join('; ');
  return contents ? `${heading}: ${contents}.` : `${heading}.`;
}

function describePart(part: Part): string {
  const mark = ({ changed, chosen }: Slot): string =>
    (changed ? ' (just changed)' : '') + (chosen ? ' (used by the chosen part of the line)' : '');
  switch (part.kind) {
    case 'row':
    case 'inner': {
      const verb = part.slot.target === null ? 'is' : 'refers to';
      return `${part.slot.path} ${verb} ${describeValue(part.slot)}${mark(part.slot)}`;
    }
    case 'chips':
      return part.items
        .map((item) =>
          isFold(item)
            ? `${item.hidden} more`
            : (item.face ? item.face.spoken : item.name) + mark(item),
        )
        .join(', ');
    case 'fold':
      return `${part.fold.hidden} more`;
    case 'page':
      return `${part.page.total} in all`;
    case 'note':
      return part.text;
  }
}

function describeAliases(boxes: readonly Box[]): string[] {
  const holders = new Map<number, { slot: Slot; places: string[] }>();
  for (const { id, title, parts } of boxes) {
    for (const slot of parts.flatMap(slotsOf)) {
      if (slot.target === null) continue;
      const places = holders.get(slot.target)?.places ?? [];
      places.push(`${slot.path} ${id === null ? 'in' : 'of'} ${title}`);
      holders.set(slot.target, { slot, places });
    }
  }
  return [...holders.values()]
    .filter(({ places }) => places.length > 1)
    .map(({ slot, places }) =>
      isClosure(slot.target)
        ? `${listed(places)} share the same variables.`
        : `${listed(places)} refer to the same object: ${describeValue(slot)}.`,
    );
}
