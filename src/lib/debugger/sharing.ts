import { queryOf } from './address.ts';
import type { Exhibit } from './exhibit.ts';
import type { Tools, Session } from './state/session.svelte.ts';
import type { View } from './state/view.svelte.ts';

export function queryOnScreen({ cursor }: Tools, { focus }: Session, view: View): string {
  const { run, step } = cursor;
  const panes = view.chosen ?? undefined;
  return queryOf({ ...run, step, panes, focus, parts: view.showsParts, states: view.stateNames });
}

/**
 * The fragment that carries the edits that ran, whatever the editor holds by now. It is empty if
 * there are none. May throw an `InputError`.
 */
export async function fragmentOf({ program, edited = [] }: Exhibit): Promise<string> {
  const files = program.files.filter(({ path }) => edited.includes(path));
  if (files.length === 0) return '';
  const { writeLink } = await import('./editing/code-link.ts');
  return writeLink(Object.fromEntries(files.map(({ path, text }) => [path, text])));
}
