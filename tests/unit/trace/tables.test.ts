import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Packed, PAGE_ROWS } from '#lib/trace/packed.ts';
import { Packer } from '#lib/trace/record/packer.ts';
import { record } from '../support/record.ts';

test('a packed table gives back every integer, whatever their spread', () => {
  const givesBack = fc.property(
    fc.array(fc.integer(), { minLength: 1 }),
    fc.integer({ min: 0, max: 31 }),
    fc.integer({ min: 0, max: 2 * PAGE_ROWS + 1 }),
    (values, shift, length) => {
      const rows = Array.from({ length }, (_, row) => [row, values[row % values.length] >> shift]);
      const packer = new Packer(2);
      for (const [first, second] of rows) packer.push(first, second);
      const holdsRows = (table) =>
        rows.every((fields, row) => fields.every((value, at) => table.get(row, at) === value));
      return holdsRows(packer) && holdsRows(new Packed(packer.finish(), 2));
    },
  );
  const examples = [[[-(2 ** 31), 2 ** 31 - 1], 0, PAGE_ROWS]];
  fc.assert(givesBack, { seed: 52, examples });
});

const recording = await record(`const sparse = [], members = new Set();
function fill() {
  for (let n = 0; n < 5000; n++) {
    sparse[((n * 7) % 100) * 100_000] = n;
    members.add(n);
    if (n % 2000 === 1) (() => n)();
    else (() => members.delete(n))();
  }
  return 'full';
}
fill();
members.add('last');`);
const { heap, stack, variables, lastStep } = recording;
const end = recording.timeOf(lastStep);
const valueOf = (name) => variables.find(stack.frameAt(lastStep), name, end).value;

test('a search for a line finds what a walk through every step finds', () => {
  const all = Array.from({ length: recording.steps }, (_, step) => step);
  const isRare = ({ line, kind }) => line === 6 && kind === 'arrow';
  const rare = all.filter((step) => isRare(recording.siteAt(step)));
  expect(rare).toHaveLength(3);
  expect(recording.stepsAt(isRare)).toEqual(rare);
  for (const step of [-1, ...rare, PAGE_ROWS - 1, PAGE_ROWS, recording.steps]) {
    expect(recording.findStep(step, 1, isRare)).toBe(rare.find((at) => at > step) ?? null);
    expect(recording.findStep(step, -1, isRare)).toBe(rare.findLast((at) => at < step) ?? null);
  }
});

test('a call that outlasts its page still has its caller and its result', () => {
  const [returned] = stack.returnsBefore(lastStep - 1);
  expect([returned.frame.name, returned.value]).toEqual(['fill', 'full']);
  expect(stack.at(lastStep - 2).map(({ site }) => site.line)).toEqual([9, 11]);
});

test('a Set lists what is left of many members, and a sparse array its latest values', () => {
  const members = heap.entries(valueOf('members'), end).map(({ value }) => value);
  expect(members).toEqual([1, 2001, 4001, 'last']);
  expect([0, 700_000].map((index) => heap.element(valueOf('sparse'), index, end))).toEqual([
    4900, 4901,
  ]);
});
