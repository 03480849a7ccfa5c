import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { requestOf } from '#lib/debugger/exhibit.ts';
import { acceptedEvents, canSendAt, eventOf } from '#lib/debugger/panes/chart/events.ts';
import { describeChart } from '#lib/diagrams/statechart/describe-chart.ts';
import { layOutChart } from '#lib/diagrams/statechart/layout.ts';
import { watch } from '#lib/sandbox/watch.ts';
import { requestFor, sandbox } from '../support/record.ts';

const fixture = (name) => readFileSync(`tests/fixtures/real/machine-${name}`, 'utf8');
const HEAD = "import { assign, createActor, createMachine, fromPromise, setup } from 'xstate';\n";

async function run(source, ...events) {
  const inputs = events.map(([step, type, fields]) => ({ step, event: { type, ...fields } }));
  const request = { ...requestOf(requestFor(source), {}), inputs };
  const recording = await sandbox.record(request);
  const { machine, output, error } = recording;
  const states = machine?.rests.map((step) => machine.positionAt(step).active.join('+'));
  return { request, recording, machine, states, output, error };
}

test.each([
  ['other-name', ['faceDown', 'faceUp']],
  ['own-actor', ['faceDown', 'faceUp', 'taken']],
  ['runs-twice', ['shuffling']],
])('%s prints what Node prints, and its chart follows its own actor', async (name, states) => {
  const output = fixture(`${name}.out`).trimEnd().split('\n');
  expect(await run(fixture(`${name}.ts`))).toMatchObject({ states, output, error: null });
});

const WALK = "{ initial: 'a', states: { a: { on: { next: 'b' } }, b: {} } }";
const OTHER = "createMachine({ initial: 'x', states: { x: {} } })";

test.each([
  [`const walk = createMachine(${WALK});`, ['a', 'b']],
  [
    `const config = ${WALK}; export default setup({}).createMachine(config).provide({});`,
    ['a', 'b'],
  ],
  [`export const machine = createMachine(${WALK}); export const other = ${OTHER};`, ['a', 'b']],
  [`const part = ${OTHER}; const whole = createMachine(${WALK});`, ['a', 'b']],
  [`await 0; export const walk = createMachine(${WALK});`, ['a', 'b']],
  [`const walk = createMachine(${WALK}); const unused = () => createActor(walk);`, ['a', 'b']],
  [
    `const walk = createMachine(${WALK}); ${OTHER}; setTimeout(() => createActor(walk).start(), 9);`,
    ['a'],
  ],
  [`const later = () => ${OTHER};`, undefined],
])('the machine of %s is found', async (source, states) => {
  expect(await run(HEAD + source)).toMatchObject({ states, error: null });
});

test('a machine may be in another file, and a function that is only called createMachine is none', async () => {
  const { recording, machine } = await run({
    'main.ts': `${HEAD}import { walk } from './walk.ts'; createActor(walk).start().send({ type: 'next' });`,
    'walk.ts': `import { createMachine as make } from 'xstate';\nexport const walk = make(${WALK});`,
  });
  expect(machine.rests.map((step) => recording.siteAt(step))).toMatchObject(
    Array(2).fill({ file: 1, line: 2 }),
  );
  expect(requestFor('const createMachine = () => 1; createMachine();').program.machine).toBeNull();
});

const BETS = `${HEAD}const bets = createMachine({ context: { pot: 0 }, initial: 'open', on: { QUIT: '.over', 'chat.*': { actions: () => {} } }, states: {
  open: { after: { 500: 'shut' }, on: { BET: { guard: ({ event }) => event.amount > 0, actions: assign({ pot: ({ context, event }) => context.pot + event.amount }) } } },
  shut: { on: { OPEN: 'open', QUIT: undefined } },
  over: { type: 'final' } } });`;

test.each([BETS, `${BETS} createActor(bets).start(); console.log('started');`])(
  'an event goes to the machine at its rest, before a delay, or else at the end',
  async (source) => {
    const plain = await run(source);
    const [first] = plain.machine.rests;
    const { lastStep } = plain.recording;
    expect(plain.states).toEqual(['open', 'shut']);
    expect(acceptedEvents(plain.recording, first)).toEqual(['QUIT', 'chat.*', 'BET']);
    expect(acceptedEvents(plain.recording, lastStep)).toEqual(['chat.*', 'OPEN']);
    expect([0, first, lastStep].map((step) => canSendAt(plain.recording, step))).toEqual([
      false,
      true,
      true,
    ]);
    expect((await run(source, [first, 'QUIT'], [99, 'OPEN'])).states).toEqual(['open', 'over']);
    expect((await run(source, [lastStep, 'OPEN'])).states).toEqual([
      'open',
      'shut',
      'open',
      'shut',
    ]);

    const { request, recording, machine } = await run(source, [first, 'BET', { amount: 5 }]);
    expect(machine.plays).toEqual([first]);
    const pots = await watch(
      sandbox,
      request,
      recording,
      ['context.pot', 'context.pot * 2'],
      machine.rests,
    );
    expect(pots.map((answers) => answers.map(({ text }) => text))).toEqual([
      ['0', '5', '5'],
      ['0', '10', '10'],
    ]);
  },
);

test('a throw in an action of the program’s own actor ends the run at its line', async () => {
  const { error } = await run(`${HEAD}createActor(createMachine({ on: { GO: { actions: () => {
    throw new RangeError('bust'); } } } })).start().send({ type: 'GO' });`);
  expect(error).toMatchObject({ name: 'RangeError', line: 3 });
});

test('a machine whose delays go round for ever is stopped, and says why', async () => {
  const { recording } = await run(
    `${HEAD}createMachine({ initial: 'a', states: { a: { after: { 9: 'b' } }, b: { after: { 9: 'a' } } } });`,
  );
  expect(recording.stopped).toBe('delays');
});

test('a payload is JSON or code, and a wildcard needs its event named', () => {
  expect(eventOf('BET', `amount: 5, who: 'O\\'Neil: "Ace"', cards: [{ "a": 1 }],`)).toEqual({
    ...{ type: 'BET', amount: 5, who: 'O\'Neil: "Ace"', cards: [{ a: 1 }] },
  });
  expect(eventOf('chat.*', '{ type: "chat.hi" }')).toEqual({ type: 'chat.hi' });
  expect(() => eventOf('chat.*', '')).toThrow('stands for many events');
  expect(() => eventOf('BET', 'five')).toThrow('is not a payload');
});

async function drawn(source) {
  const { chart } = (await run(source)).machine;
  const notes = layOutChart(chart).states.flatMap(({ name, note, isRegion }) =>
    note || isRegion ? `${name}: ${note ?? 'region'}` : [],
  );
  return { notes, twin: describeChart(chart, new Set(chart.states.map(({ id }) => id))) };
}

test('parallel states, delays and invoked actors are drawn and named', async () => {
  const parallel = await drawn(fixture('parallel.ts'));
  expect(parallel.notes).toEqual(['round: parallel', 'north: region', 'south: region']);
  expect(parallel.twin.slice(0, 2)).toEqual([
    'State round, initial, parallel: all its regions are active at once. On round done, goes to scored.',
    'State north, inside round.',
  ]);
  expect((await drawn(fixture('other-name.ts'))).twin[0]).toBe(
    'State faceDown, initial. After 100 ms, goes to faceUp.',
  );
  expect(await drawn(fixture('error-label.ts'))).toMatchObject({
    notes: ['cutting: invokes cut'],
    twin: {
      0: 'State cutting, initial, invokes cut. On cut done, goes to ready. On cut error, goes to spilled.',
    },
  });
  const whole = await drawn(
    `${HEAD}createMachine({ type: 'parallel', invoke: { id: 'clock', src: fromPromise(async () => 1) }, states: { a: {}, b: {} } });`,
  );
  expect(whole.notes).toEqual(['a: in parallel', 'b: in parallel', 'any state: invokes clock']);
  expect(whole.twin[0]).toBe(
    'The machine, parallel: all its regions are active at once, invokes clock.',
  );
});

test.each(['', 'createActor(door).start();'])(
  'xstate’s log prints, whoever starts the actor',
  async (start) => {
    const source = `import { createActor, createMachine, log } from 'xstate';
    const door = createMachine({ initial: 'shut', states: { shut: { entry: log('Shut') } } });
    ${start}`;
    expect((await run(source)).output).toEqual(['Shut']);
  },
);
