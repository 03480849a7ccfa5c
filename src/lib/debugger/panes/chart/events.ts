import { isWithin } from '#lib/diagrams/statechart/cut.ts';
import { InputError, quote } from '#lib/text/input-error.ts';
import type { SentEvent } from '#lib/trace/inputs.ts';
import type { Recording } from '#lib/trace/query/recording.ts';

/** Events can be sent where the machine rests, and when the program has nothing left to do. */
export function canSendAt(
  { machine, lastStep, error, stopped, terminal }: Recording,
  step: number,
): boolean {
  return (
    !!machine?.isRest(step) ||
    (step === lastStep && !error && !stopped && terminal.exitCode === null)
  );
}

/** The events for which an active state has a transition. A guard may still refuse one. */
export function acceptedEvents({ machine }: Recording, step: number): string[] {
  if (!machine || machine.isDone(step)) return [];
  const ways = machine.positionAt(step).active.flatMap((leaf) => {
    const near = machine.chart.edges.filter(({ from }) => from === null || isWithin(leaf, from));
    const depthOf = (from: string | null): number => from?.length ?? -1;
    const bars = near.filter(({ kind, guard }) => kind === 'forbidden' && guard === null);
    return near.filter(
      ({ event, kind, from }) =>
        event &&
        !kind &&
        !bars.some((bar) => bar.event === event && depthOf(bar.from) > depthOf(from)),
    );
  });
  return [...new Set(ways.map(({ event }) => event))];
}

const EXAMPLE = 'Write its fields like { amount: 5, name: "Ada" }.';
/** A string in double quotes, one in single quotes, or a bare key. */
const TOKENS = /"(?:\\.|[^"\\])*"|'((?:\\.|[^'\\])*)'|([\p{L}_$][\p{L}\d_$]*)(?=\s*:)/gu;

/** `payload` is JSON, or an object as it would be written in code. Throws an `InputError` otherwise. */
export function eventOf(type: string, payload: string): SentEvent['event'] {
  const fields = fieldsOf(payload.trim());
  if (!type.endsWith('*')) return { ...fields, type };
  const [start, named] = [type.slice(0, -1), fields.type];
  if (typeof named === 'string' && `${named}.`.startsWith(start)) return { ...fields, type: named };
  throw new InputError(
    `${type} stands for many events. Name one in the payload, as in { type: "${start}flip" }.`,
  );
}

function fieldsOf(payload: string): Record<string, unknown> {
  const json = payload.replace(TOKENS, (token, single?: string, key?: string) => {
    if (single !== undefined)
      return `"${single.replace(/\\.|"/g, (one) => (one === '"' ? '\\"' : one === "\\'" ? "'" : one))}"`;
    return key ? `"${key}"` : token;
  });
  try {
    return JSON.parse((json.startsWith('{') ? json : `{${json}}`).replace(/,\s*}$/, '}'));
  } catch {
    throw new InputError(`${quote(payload)} is not a payload. ${EXAMPLE}`);
  }
}
