import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAddress, writeQuery } from '#lib/debugger/address.ts';
import { arrange } from '#lib/debugger/arrangement.ts';
import { PANE_NAMES } from '#lib/debugger/plugged.ts';
import { setup } from '#lib/games/war/setup.ts';
import { embedSnippet } from '#lib/ui/embed.ts';

const war = { program: { machine: {} }, setup };
const read = (query) => readAddress(new URLSearchParams(query), war);

test('an address gives back whatever was written into it', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  const law = fc.property(fc.record({ seed: text, hands: text }), fc.nat(), (values, step) => {
    expect(read(writeQuery(values, step))).toEqual({ values, step, problems: [] });
  });
  fc.assert(law, { seed: 1 });
});

test.each(['-1', '1.5', 'end', '1e3'])('the step %s is quoted and left out', (step) => {
  expect(read({ step })).toMatchObject({
    step: undefined,
    problems: [expect.stringContaining(`"${step}"`)],
  });
});

test('every pane that is asked for is shown once, whatever the room', () => {
  const rooms = fc.constantFrom('narrow', 'wide', 'projector');
  const law = fc.property(
    fc.subarray(PANE_NAMES, { minLength: 1 }),
    rooms,
    fc.boolean(),
    (panes, room, plays) => {
      const { groups, shape } = arrange(panes, room, plays);
      expect(groups.flat().toSorted()).toEqual(panes.toSorted());
      expect(shape).toBeDefined();
    },
  );
  fc.assert(law, { seed: 1, numRuns: 500 });
});

test('a title stays text in the HTML that embeds a page', () => {
  const html = embedSnippet('https://example.org/debug/war/?seed=1#code=x', '"><b>');
  expect(html).toContain('src="https://example.org/debug/war/?seed=1&amp;embed=1#code=x"');
  expect(html).toContain('title="&quot;&gt;&lt;b&gt;"');
});
