import * as v from 'valibot';
import { count } from '#lib/progress/schemas.ts';
import { InputError } from '#lib/text/input-error.ts';
import type { Input } from '#lib/trace/inputs.ts';
import type { Values } from './exhibit.ts';

const VERSION = '1.';
const UNREADABLE =
  'The inputs in this link are damaged, or from a newer version of Faceup. Ask for the link again, and copy all of it.';

const INPUTS = v.array(
  v.union([
    v.object({ step: count, answer: v.nullable(v.string()) }),
    v.object({ step: count, event: v.looseObject({ type: v.string() }) }),
    v.object({ step: count, code: v.string() }),
  ]),
);

/** Reads the value `inputs`, which is `1.` and then JSON. Throws an `InputError` if it cannot. */
export function inputsOf({ inputs }: Values): Input[] {
  if (!inputs) return [];
  try {
    return v.parse(INPUTS, JSON.parse(inputs.startsWith(VERSION) ? inputs.slice(2) : ''));
  } catch {
    throw new InputError(UNREADABLE);
  }
}

export function withInputs(values: Values, inputs: readonly Input[]): Values {
  return { ...values, inputs: inputs.length > 0 ? VERSION + JSON.stringify(inputs) : '' };
}
