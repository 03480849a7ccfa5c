import { quote } from '#lib/text/input-error.ts';
import { initialSettings } from './choices.ts';
import type { Choice, Lab, Settings } from './lab.ts';

type Controlled = Pick<Lab, 'controls'>;

/** A lab's settings as a query, less those that it starts with. The rest of `search` is kept. */
export function settingsQuery(lab: Controlled, settings: Settings, search = ''): string {
  const query = new URLSearchParams(search);
  for (const [name, initial] of Object.entries(initialSettings(lab))) {
    if (settings[name] === initial) query.delete(name);
    else query.set(name, settings[name]);
  }
  return `${query}` && `?${query}`;
}

/** The settings that a query asks for, and why any was left out. */
export function settingsIn(
  { controls }: Controlled,
  search: string,
  canRun: (choice: Choice) => boolean,
): { settings: Settings; problems: string[] } {
  const query = new URLSearchParams(search);
  const settings: Record<string, string> = {};
  const problems: string[] = [];
  for (const { name, label, choices } of controls) {
    const wanted = query.get(name);
    if (wanted === null) continue;
    const choice = choices.find(({ value }) => value === wanted);
    if (!choice) problems.push(`${quote(wanted)} is not a choice for ${label}.`);
    else if (canRun(choice)) settings[name] = wanted;
    else problems.push(`This link asks for ${quote(choice.label)}, which is not written yet.`);
  }
  return { settings, problems };
}
