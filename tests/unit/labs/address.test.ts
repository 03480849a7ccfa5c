import { expect, test } from 'vitest';
import { settingsIn, settingsQuery } from '#lib/notebook/labs/address.ts';
import { initialSettings } from '#lib/notebook/labs/choices.ts';

const LABS = import.meta.glob('/content/**/labs/*/lab.ts', { eager: true, import: 'lab' });

test.each(Object.entries(LABS))('the link to %s keeps any choice', (_, lab) => {
  const initial = initialSettings(lab);
  expect(settingsQuery(lab, initial)).toBe('');
  for (const { name, choices } of lab.controls) {
    for (const { value } of choices) {
      const wanted = { ...initial, [name]: value };
      const { settings, problems } = settingsIn(lab, settingsQuery(lab, wanted), () => true);
      expect([{ ...initial, ...settings }, problems]).toEqual([wanted, []]);
    }
  }
});

test('a choice that cannot be had is named and left out', () => {
  const choices = [{ value: 'mine', label: 'Your shuffle' }];
  const read = (search) =>
    settingsIn({ controls: [{ name: 'by', label: 'Shuffle', choices }] }, search, () => false);
  expect(read('?by=odd')).toEqual({
    settings: {},
    problems: ['"odd" is not a choice for Shuffle.'],
  });
  expect(read('?by=mine')).toEqual({
    settings: {},
    problems: [expect.stringMatching('not written')],
  });
});
