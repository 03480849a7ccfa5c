import { expect, test } from 'vitest';
import { openingStyles, styled } from '#lib/debugger/panes/output/styled-text.ts';
import { plainText } from '#lib/debugger/views/plain-text.ts';

test('codes become styles, and the text stays as it is', () => {
  const line = '\x1b[1;31mQ♥\x1b[0m <b> \x1b[38;5;46;48;2;0;0;200mJ\x1b[2J';
  expect(styled(line).spans).toEqual([
    { text: 'Q♥', style: { bold: true, colour: 'red' } },
    { text: ' <b> ', style: {} },
    { text: 'J', style: { colour: 'green', wash: 'blue' } },
  ]);
  expect(plainText(line)).toBe('Q♥ <b> J');
});

test.each([
  ['10%\r20%', '20%'],
  ['dealing\rAS', 'ASaling'],
  ['dealing\r\x1b[KAS', 'AS'],
  ['dealing\x1b[2K\x1b[1GAS', 'AS     '],
  ['line\r', 'line'],
])('%j shows as %j', (line, shown) => {
  expect(
    styled(line)
      .spans.map(({ text }) => text)
      .join(''),
  ).toBe(shown);
});

test('a colour lasts from line to line until it is changed', () => {
  const styles = openingStyles({ output: ['\x1b[32ma', 'b\x1b[39m', 'c'] });
  expect(styles.slice(0, 3).map(({ colour }) => colour)).toEqual([undefined, 'green', undefined]);
});
