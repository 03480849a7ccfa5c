import type { Call } from '#lib/trace/query/calls.ts';
import { noteOf } from './annotate.ts';
import { taskOf } from './call-words.ts';
import { effectsOf } from './deeds.ts';
import type { Excerpts } from './excerpts.ts';
import { presentSteps } from './own-steps.ts';
import type { Note, TaskRow } from './rows.ts';
import { valueAt } from './value-words.ts';

const MOST_TASKS = 40;
/** How many calls deep a guard or action opens by itself. */
const LEVELS_OPENED = 3;

/** The guards and actions that have begun since a rest. With `opens`, those in focus are open. */
export function tasksAfter(excerpts: Excerpts, rest: number, opens: boolean): TaskRow[] {
  const { now } = excerpts.instant;
  const { recording } = excerpts.reading;
  const begun = excerpts
    .callsIn(rest, MOST_TASKS)
    .filter(({ first }) => first <= now && !recording.isOnBench(first));
  return begun.map((call) => {
    const task = taskOf(recording, call.first)!;
    const row = { kind: 'task', ...task, step: call.first, inFocus: true } as const;
    if (call.end > now) return { ...row, notes: [], calls: [] };
    const focused = handedOn(excerpts, call);
    const inFocus = focused.length > 0;
    // A task's first step is a statement's too, so its fold goes by a number that no step has.
    const isOpen = excerpts.viewing.folds?.get(-call.first) ?? (opens && inFocus);
    const shown = isOpen ? (inFocus ? focused : [call]) : [];
    return {
      ...{ ...row, inFocus, step: focused[0]?.first ?? call.first },
      notes:
        task.role === 'guard'
          ? [verdictOf(excerpts, call)]
          : isOpen
            ? []
            : effectNotes(excerpts, call),
      calls: shown.map((one) => excerpts.finished(one, opens ? LEVELS_OPENED : 0)),
      fold: { step: -call.first, isOpen },
    };
  });
}

/** The calls in focus that a guard or action comes down to. */
export function handedOn(excerpts: Excerpts, call: Call): Call[] {
  const { recording, focus } = excerpts.reading;
  if (!focus.isWrapper(call.first)) return focus.holdsStop(call) ? [call] : [];
  const inner = presentSteps(recording, call.last).flatMap((step) => excerpts.callsIn(step));
  return inner.flatMap((one) => handedOn(excerpts, one));
}

function verdictOf({ reading, instant }: Excerpts, { frame, end }: Call): Note {
  const answer = reading.recording.stack.resultOf(frame);
  return {
    kind: answer ? 'true' : 'false',
    text: valueAt(reading, answer, end),
    isNew: end > instant.since,
  };
}

function effectNotes({ reading, instant }: Excerpts, { first, end }: Call): Note[] {
  return effectsOf(reading, first, end).map((deed) => noteOf(deed, end > instant.since));
}
