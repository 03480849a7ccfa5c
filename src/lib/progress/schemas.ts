import * as v from 'valibot';

export const count = v.custom<number>((value) => Number.isSafeInteger(value) && Number(value) >= 0);

/** Reads a value of the wrong shape as absent, so that it spoils nothing around it. */
export function ifSound<Schema extends v.GenericSchema>(
  schema: Schema,
): v.OptionalSchema<Schema, undefined> {
  return v.fallback(v.optional(schema), undefined);
}
