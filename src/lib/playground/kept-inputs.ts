// The latest run's answers, events and Bench calls, so that a reload does not lose them.
import * as v from 'valibot';
import { fingerprint } from '#lib/debugger/editing/files.ts';
import { progress } from '#lib/progress/store.svelte.ts';

const ID = 'playground-inputs';
const KEPT = v.object({ code: v.string(), inputs: v.string() });

export function keepInputs(code: string, inputs = ''): void {
  if (inputs) progress.set('setting', ID, { code: fingerprint(code), inputs });
  else if (keptInputs(code)) progress.remove('setting', ID);
}

/** Inputs name steps, so they hold only for the code that they were given to. */
export function keptInputs(code: string): string {
  const kept = progress.get('setting', ID);
  return v.is(KEPT, kept) && kept.code === fingerprint(code) ? kept.inputs : '';
}
