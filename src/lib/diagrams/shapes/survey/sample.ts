import type { ObjectKind, ObjectType } from '#lib/trace/format.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Ref } from '#lib/trace/query/values.ts';

const MOST_OF_A_CLASS = 600;
/** Literals of every sort have the one class. */
const MOST_LITERALS = 3000;

/** Every object of each class. Of a class with very many, the first few hundred and a spread. */
export function sampleObjects({ values }: Recording, kinds: readonly ObjectKind[]): Ref[] {
  const byType = new Map<ObjectType, number[]>();
  for (let id = 0; id < values.objectCount; id++) {
    const type = values.typeOf(id);
    if (kinds.includes(type.kind) && !byType.get(type)?.push(id)) byType.set(type, [id]);
  }
  return [...byType].flatMap(([{ name }, ids]) => {
    const half = (name === 'Object' ? MOST_LITERALS : MOST_OF_A_CLASS) / 2;
    const stride = Math.max(1, Math.ceil((ids.length - half) / half));
    return ids
      .filter((_, index) => index < half || index % stride === 0)
      .map((id) => values.ref(id));
  });
}
