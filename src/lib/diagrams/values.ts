import { Ref, valueText, type Value } from '#lib/trace/query/values.ts';

/** How a plug-in shows an object that is better known by its face than by its fields. */
export interface Face {
  /** Two or three characters. */
  readonly text: string;
  /** For a screen reader, after "the". */
  readonly spoken: string;
  /** What one is called when they are counted. */
  readonly noun: string;
  readonly colour?: string;
}

export type FaceOf = (value: Value, time: number) => Face | null;

export const noFaces: FaceOf = () => null;

/** A value where there is little room: its face, `ƒ double` or `Pile #2`. */
export function briefText(value: Value, face: Face | null): string {
  if (face) return face.text;
  const isFunction = value instanceof Ref && value.type.kind === 'function';
  return isFunction ? `ƒ ${value.type.name}`.trim() : valueText(value);
}
