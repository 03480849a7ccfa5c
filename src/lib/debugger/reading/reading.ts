import { views } from '#lib/debugger/plugged.ts';
import type { Run } from '#lib/debugger/state/run.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Deed } from './deed.ts';
import { Focus } from './focus.ts';

/** A run, and how it is being read. */
export interface Reading {
  readonly run: Run;
  readonly recording: Recording;
  readonly focus: Focus;
  /** What the table hides may be named. */
  readonly reveals: boolean;
}

export function focusOf({ exhibit, recording }: Run, figure?: readonly string[]): Focus {
  const benches = recording.program.files.slice(exhibit.program.files.length);
  const edited = [...(exhibit.edited ?? []), ...benches.map(({ path }) => path)];
  return new Focus(recording, { program: exhibit.setup?.focus, figure, edited });
}

/** What happened on the program's table between two steps. */
export function tableDeeds(reading: Reading, from: number, to: number): Deed[] {
  return (reading.run.exhibit.setup?.table && views.table?.deedsOf(reading, from, to)) ?? [];
}
