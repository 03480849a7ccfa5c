import { expect, test } from 'vitest';
import { kit } from '#lib/card-kit/questions/kit.ts';
import { prepare } from '#lib/editor/prepare.ts';
import { authorsDealer, ownDealer } from '#lib/notebook/questions/dealers.ts';
import { testCasesOf } from '#lib/notebook/questions/test-case.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { build } from '../course/chapter.ts';
import { open } from '../exercises/support.ts';
import { requestFor, sandbox } from '../support/record.ts';

async function dealFrom(dealer, count) {
  let seed = 100;
  const means = { sandbox, kit, freshSeed: () => (seed += 7919) };
  const all = [];
  while (all.length < count) all.push(await dealer(means));
  return all;
}

async function keysOf(source, step, count) {
  const posed = { kind: 'value', step, known: [], values: {}, hasMore: true };
  const dealt = await dealFrom(authorsDealer(requestFor(source), posed), count);
  return dealt.map((one) => one?.question.key);
}

test('another one asks in a fresh run, by turns about the same line and another', async () => {
  const source = 'const n = Math.floor(Math.random() * 1e6);\nconst m = n + 0.5;\nconst k = n + 1;';
  const keys = await keysOf(source, 1, 4);
  expect(new Set(keys).size).toBe(4);
  expect(keys.map((key) => key.endsWith('.5'))).toEqual([true, true, false, true]);
});

test('with no chance in a program, its other passes come first, and none twice running', async () => {
  const source = 'let n = 1;\nfor (const k of [1, 2]) n += k;\nconst m = n * 10;';
  const keys = await keysOf(source, 2, 4);
  expect(keys).toEqual(['2', '4', '40', expect.stringMatching(/^[24]$/)]);
  expect(await keysOf('const n = 1;\nconst m = n + 1;', 1, 2)).toEqual(['2', undefined]);
});

test('a passing answer is asked about its own lines, and the tests stay out of sight', async () => {
  const { exercise } = await open('collections/ring-buffer');
  const { answerPath, solution } = exercise;
  const prepared = async (entry, files) =>
    prepare(entry, (path) => files[path] ?? readFromDisk(path));
  const dealer = ownDealer(testCasesOf(exercise, solution.text, prepared), [answerPath]);
  for (const { run, question } of await dealFrom(dealer, 3)) {
    const pathOf = ({ file }) => run.recording.program.files[file].path;
    expect(pathOf(run.recording.siteAt(question.step))).toBe(answerPath);
    expect(question.listings.map(pathOf)).not.toContain(exercise.testsPath);
    expect(question.judge(question.key).isRight).toBe(true);
  }
});

const tag = (attributes) => `<BeTheComputer name="b" title="B" program="double" ${attributes} />`;

test('the page is given the step to ask about, and no key', async () => {
  const page = await build(tag('ask="value" line="const twice" nth="2"'));
  const [posed] = /"posed":\{.*?"hasMore":\w+\}/.exec(page);
  expect(posed).toMatch(/"kind":"value".*"step":5,.*"hasMore":true/);
  expect(posed).not.toContain('12');
});

test.each([
  ['ask="sum" line="const twice"', /no kind of question "sum".*value.*card/],
  ['ask="value"', /Say where the run stops/],
  ['ask="value" line="console.log(double(1))"', /about="/],
  ['ask="value" line="const twice" about="nope"', /cannot be read/],
  ['ask="line" line="const twice" about="n"', /takes no "about"/],
  ['ask="value" line="const twice" known="Pile"', /no class or function "Pile"/],
  ['ask="arrow" line="const twice"', /no arrow to draw/],
  ['ask="line" end', /No line is about to run/],
  ['ask="method" line="const twice"', /calls no method/],
  ['ask="state" line="const twice"', /no machine/],
  ['ask="card" line="const twice"', /no card table/],
])('the build refuses %s, with its place and a remedy', async (attributes, remedy) => {
  const { message } = await build(`\n${tag(attributes)}`).catch((error) => error);
  expect(message).toContain('index.svx:6: ');
  expect(message).toMatch(remedy);
});
