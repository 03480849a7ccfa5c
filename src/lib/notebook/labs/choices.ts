import type { Choice, Control, Lab, Settings, Wanted } from './lab.ts';
import { decimal } from './numbers.ts';

export function numberChoices(...numbers: number[]): Choice[] {
  return numbers.map((number) => ({ value: String(number), label: decimal(number) }));
}

export function initialSettings({ controls }: Pick<Lab, 'controls'>): Settings {
  return Object.fromEntries(
    controls.map(({ name, initial, choices }) => [name, initial ?? choices[0].value]),
  );
}

export function agrees(settings: Settings, wanted: Wanted = {}): boolean {
  return Object.entries(wanted).every(([name, value]) => [value].flat().includes(settings[name]));
}

export function chosen({ name, choices }: Control, settings: Settings): Choice {
  return choices.find(({ value }) => value === settings[name])!;
}

/** The choice whose code takes the place of the lab's `replaces`, if any does. */
export function standIn(lab: Lab, settings: Settings, series?: Choice): Choice | undefined {
  const shown = lab.controls.filter(({ when }) => agrees(settings, when));
  const choices = [series, ...shown.map((control) => chosen(control, settings))];
  return choices.find((choice) => choice?.file ?? choice?.exercise);
}
