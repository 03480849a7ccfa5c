import { expect, test } from 'vitest';
import { requestOf } from '#lib/debugger/exhibit.ts';
import { captionOf } from '#lib/diagrams/statechart/describe-chart.ts';
import { requestFor, sandbox } from '../support/record.ts';

const HEAD = `import { and, createMachine, fromPromise, not, or, stateIn } from 'xstate';
const isTie = () => true, isOut = () => false;`;

/** The run of a machine with these states, of which the first is initial. */
async function run(states, { setup, more = '' } = {}) {
  const [initial] = /\w+/.exec(states);
  const { program } = requestFor(
    `${HEAD}\nexport const machine = createMachine({ initial: '${initial}', ${more} states: { ${states} } });`,
  );
  const recording = await sandbox.record(requestOf({ program, setup }, {}, 500));
  const { machine, error, stopped } = recording;
  expect({ error, stopped }).toEqual({ error: null, stopped: null });
  const positions = machine.rests.map((step) => machine.positionAt(step));
  const captions = positions.map((position) => captionOf(machine.chart, position, [])[0].text);
  return { recording, edges: machine.chart.edges, captions };
}

test('a combined guard reads as it was written', async () => {
  const guards = {
    'not(isTie)': 'not isTie',
    'and([isTie, isOut])': 'isTie and isOut',
    'or([isTie, isOut])': 'isTie or isOut',
    'not(or([isOut, and([isTie, not(isOut)])]))': 'not (isOut or (isTie and not isOut))',
    "stateIn('a')": 'in a',
    "stateIn({ war: 'staking' })": 'in war.staking',
  };
  const ways = Object.keys(guards).map((guard) => `{ guard: ${guard}, target: 'b' }`);
  const { edges } = await run(`a: { on: { next: [${ways}] } }, b: {}`);
  expect(edges.map(({ guard }) => guard)).toEqual(Object.values(guards));
});

test.each([
  ['a: { on: { next: undefined } }', {}, ['a']],
  ['a: { on: { next: undefined } }, b: {}', { more: "on: { next: '.b' }," }, ['a']],
  ["a: { on: { '*': 'b' } }, b: {}", {}, ['a', 'a → b']],
  ["a: { on: { '*': { actions: isTie } } }", {}, ['a']],
  ["a: { on: { '*': 'b' } }, b: {}", { setup: { play: {} } }, ['a']],
])('%s with %j is sent next only while it takes it', async (states, options, captions) => {
  expect((await run(states, options)).captions).toEqual(captions);
});

test('timers and invoked actors send events of their own, with plain names', async () => {
  const { captions, edges } = await run(`a: { on: { next: 'b' } }, b: { after: { 0.5: 'c' } },
    c: { invoke: { src: fromPromise(async () => 26), onDone: 'd', onError: 'a' } }, d: {}`);
  expect(captions).toEqual(['a', 'a → b', 'b → c', 'c → d']);
  expect(edges.map(({ event }) => event)).toEqual([
    'next',
    'after 0.5 ms',
    'actor done',
    'actor error',
  ]);
});

test('asking whether an event can be taken marks nothing', async () => {
  const { captions } = await run(`a: { on: { next: 'b', quit: 'c' } },
    b: { entry: ({ self }) => self.getSnapshot().can({ type: 'quit' }) }, c: {}`);
  expect(captions).toEqual(['a', 'a → b']);
});

const region = (name, guard) =>
  `${name}: { initial: 'up', states: { up: { on: { next: { guard: ${guard}, target: 'down' } } }, down: {} } }`;
const BOTH = `both: { type: 'parallel', states: { ${region('n', 'isTie')}, ${region('s', 'isTie')} } }`;

test('each parallel region has a state at every step, and a way of its own', async () => {
  const { recording, captions } = await run(BOTH);
  const { machine, lastStep } = recording;
  for (let step = machine.rests[0]; step <= lastStep; step++) {
    expect(machine.positionAt(step).active.map((id) => id.split('.')[1])).toEqual(['n', 's']);
  }
  expect(captions.at(-1)).toBe('up → down, up → down');
});

test('every target of a transition is drawn and marked', async () => {
  const { captions } = await run(
    `a: { on: { next: { target: ['both.n.down', 'both.s.down'] } } }, ${BOTH}`,
  );
  expect(captions).toEqual(['a', 'a → down, a → down']);
});
