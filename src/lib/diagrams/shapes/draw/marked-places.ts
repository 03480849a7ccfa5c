import type { Pointer } from '#lib/diagrams/shapes/model.ts';
import type { Marker } from '#lib/diagrams/shapes/scene/markers.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { vertexKey } from '#lib/diagrams/shapes/survey/adjacency.ts';
import { chosenIndex, justWritten } from '#lib/diagrams/objects/lists.ts';
import type { Ref, Value } from '#lib/trace/query/values.ts';

export function markersOn({ markers }: Stage, holder: Ref, isColumn = false): Marker[] {
  return markers.get(holder)?.filter((marker) => marker.isColumn === isColumn) ?? [];
}

export function pointersAt(markers: readonly Marker[], key: Value): Pointer[] {
  const found = markers.filter(({ at }) => vertexKey(at) === vertexKey(key));
  return [...new Map(found.map(({ pointer }) => [pointer.name, pointer])).values()];
}

/** The indexes of an array that must not be folded away. */
export function markedPlaces(
  stage: Stage,
  array: Ref,
  markers = markersOn(stage, array),
): number[] {
  const { sight } = stage;
  if (array.type.kind !== 'array') return [];
  const used = [...sight.usedKeys(array)].map(Number);
  const places = [
    ...chosenIndex(sight, array),
    ...used,
    ...justWritten(sight, array),
    ...markers.map(({ at }) => at),
  ];
  return places.filter((place) => Number.isInteger(place)) as number[];
}
