import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sentenceOf } from '#lib/debugger/views/sentence.ts';
import { workOut } from '#lib/sandbox/parts.ts';
import { watch } from '#lib/sandbox/watch.ts';
import { compileParts } from '#lib/trace/compile/compile.ts';
import { focusOf } from '#lib/debugger/reading/reading.ts';
import { record, requestFor, sandbox } from '../support/record.ts';

const FOLDER = 'tests/fixtures/real';
const FILES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]),
);
const printedBy = (name) => FILES[name.replace(/[jt]s$/, 'out')];
const answering = (...answers) => ({ inputs: answers.map((answer) => ({ step: 0, answer })) });

function sentences(recording) {
  const run = { exhibit: { program: recording.program }, recording };
  const reading = { run, recording, focus: focusOf(run), reveals: false };
  return Array.from({ length: recording.steps }, (_, step) => sentenceOf(reading, step).past);
}

describe.each(Object.keys(FILES).filter((name) => /\.[jt]s$/.test(name) && printedBy(name)))(
  '%s',
  (name) => {
    test('prints what Node prints', async () => {
      const { output, error } = await record({ [name]: FILES[name], ...FILES });
      expect([`${output.join('\n')}\n`, error]).toEqual([printedBy(name), null]);
    });
  },
);

test.each(['leading-zero.js', 'sloppy-undeclared.js', 'json-messages.js'])(
  '%s runs when pasted into main.ts',
  async (name) => {
    const { output } = await record({ 'main.ts': FILES[name], ...FILES });
    expect(`${output.join('\n')}\n`).toBe(printedBy(name));
  },
);

test.each([
  ['main.ts', 'let total: number = 0; totl = 1;'],
  ['main.ts', 'totl = 1; export {};'],
  ['content/01/programs/slip.ts', 'totl = 1;'],
])('%s stays strict with %j', async (path, text) => {
  expect((await record({ [path]: text })).error.name).toBe('ReferenceError');
});

test('a run waits at the statement that asks, and goes on by the same steps when it is answered', async () => {
  const source = `const words = () => 'Rank?';\nconst rank = prompt(words());\nconsole.log(rank, confirm('Again?'));`;
  const waiting = await record(source);
  expect(waiting).toMatchObject({ stopped: 'input', error: null, output: ['Rank? '] });
  expect(waiting.terminal.asked).toMatchObject([{ step: 1, line: 0, at: 6, refusal: 'Cancel' }]);
  expect(sentences(waiting).at(-1)).toBe('Line 2 is waiting for your answer, in Output.');
  const done = await record(source, answering('7', 'Yes'));
  expect(done).toMatchObject({ stopped: null, output: ['Rank? 7', 'Again? [y/N] Yes', '7 true'] });
  expect(done.terminal.asked.map(({ step }) => step)).toEqual([1, 3]);
});

test('a catch cannot swallow the wait for an answer', async () => {
  const { stopped, output } = await record(
    `for (;;) try { prompt('?'); } catch { console.log('caught'); }`,
  );
  expect([stopped, output]).toEqual(['input', ['? ']]);
});

const RL = `const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });`;
const SYNC = `const rl = require('readline-sync');`;

test.each([
  [
    `console.log(prompt('Bet?', 5), window.prompt()); alert('Bust');`,
    ['', null],
    'Bet? 5||5 null|Bust',
  ],
  [
    `${RL} rl.question('A? ', (a) => rl.question('B? ', (b) => console.log(a + b)));`,
    ['1', '2'],
    'A? 1|B? 2|12',
  ],
  [
    `${RL} rl.prompt(); rl.on('line', (a) => rl.prompt()).on('close', () => console.log('Bye'));`,
    ['1', null],
    '> 1|> |Bye',
  ],
  [
    `${RL} (async () => { for await (const a of rl) console.log(a + a); console.log('end'); })();`,
    ['1', '2', null],
    '1|11|2|22||end',
  ],
  [
    `${RL} setTimeout(() => console.log('soon'), 50); rl.question('', console.log);`,
    ['1'],
    'soon|1|1',
  ],
  [
    `import * as readline from 'node:readline/promises'; import { stdin as input, stdout as output } from 'node:process';
    const rl = readline.createInterface({ input, output }); console.log(await rl.question('A? ')); rl.close();`,
    ['1'],
    'A? 1|1',
  ],
  [`process.stdin.once('data', (text) => console.log([text]));`, ['1'], "1|[ '1\\n' ]"],
  [
    `${SYNC} console.log(rl.questionInt('Bet? ') + 1);`,
    ['x', ' 4 '],
    'Bet? x|Input valid number, please.|Bet?  4 |5',
  ],
  [
    `${SYNC} rl.question('? ', { limit: ['h', 's'] });`,
    ['x', 'H'],
    '? x|Input another, please. [h/s]|? H',
  ],
  [
    `${SYNC} console.log(rl.question('PIN ', { hideEchoBack: true }), rl.prompt({ defaultInput: 'a' }));`,
    ['12', ''],
    'PIN **|> |12 a',
  ],
  [
    `${SYNC} console.log(rl.keyInYN('Hit?'), rl.keyInYNStrict('Hit?'));`,
    ['yes', 'x', 'N'],
    'Hit? [y/n]: y|Hit? [y/n]: N|true false',
  ],
  [
    `${SYNC} console.log(rl.keyInSelect(['a', 'b', 'c', 'd'], 'Which?'));`,
    ['2'],
    '|[1] a|[2] b|[3] c|[4] d|[0] CANCEL||Which? [1...4 / 0]: 2|1',
  ],
  [
    `import rl, { keyInPause } from 'readline-sync'; keyInPause(); console.log(rl.keyIn('', { limit: '$<1-3>' }));`,
    ['', '92'],
    'Continue... (Hit any key)|2|2',
  ],
  [
    `const prompt = require('prompt-sync')(); console.log(prompt('Name: ', 'Ada'));`,
    [''],
    'Name: |Ada',
  ],
  [
    `import { createRequire } from 'module'; const require = createRequire(import.meta.url);\n${SYNC} rl.question('? ');`,
    ['1'],
    '? 1',
  ],
])('%s takes the answers %j', async (source, answers, printed) => {
  const { output, error, stopped } = await record(source, answering(...answers));
  expect([output.join('|'), error, stopped]).toEqual([printed, null, null]);
  expect((await record(source, answering(...answers.slice(0, -1)))).stopped).toBe('input');
});

test('watches and parts see the answers, and a watch can neither ask nor exit', async () => {
  const request = requestFor(
    `const bet = Number(prompt('Bet?')) * 2;\nprompt(process.argv[1]);`,
    answering('4'),
  );
  const recording = await sandbox.record(request);
  const answers = await watch(
    sandbox,
    request,
    recording,
    ['bet + 1', 'prompt()', 'process.exit()'],
    [recording.lastStep],
  );
  expect(answers.map(([{ text }]) => text)).toEqual([
    '9',
    ...Array(2).fill('not evaluated: it would change the program'),
  ]);
  const parted = compileParts(request.program);
  const parts = await workOut(sandbox, { request, recording, parted }, [0], 1);
  expect(parts.get(0)).toContainEqual(
    expect.objectContaining({ text: "prompt('Bet?')", value: '"4"' }),
  );
});

test('a line that is written in pieces is true at each step', async () => {
  const recording = await record(`const say = (text: string) => text;
process.stdout.write('a');\nprocess.stdout.write(say('\\x1b[1mb'));\nconsole.log('c\\nd');\nprocess.stdout.write('e');`);
  const shown = (step) =>
    Array.from({ length: recording.printedBy(step) }, (_, line) =>
      recording.lineAt(line, step).replace('\x1b[1m', ''),
    ).join('|');
  expect([0, 1, 2, 3, 4, 5, 6].map(shown)).toEqual(['', '', 'a', 'a', 'ab', 'abc|d', 'abc|d|e']);
  expect(sentences(recording)[4]).toMatch(/returned .*, and line 3 printed “b”\.$/);
  expect(recording.terminal.isLineOpen).toBe(true);
});

test('process.exit ends the run where it stands, past any finally or timer', async () => {
  const recording = await record(`setTimeout(() => console.log('late'));
try { process.exit(3); } finally { console.log('finally'); }`);
  expect(recording).toMatchObject({
    output: [],
    error: null,
    stopped: null,
    terminal: { exitCode: 3 },
  });
  expect(sentences(recording).at(-1)).toBe('Line 2 exited with status 3.');
});

test('a module knows whether it is the main file, and can import data and other files late', async () => {
  const { output } = await record({
    'main.ts': `import { fileURLToPath } from 'node:url'; import deck from './deck.json' with { type: 'json' };
console.log(deck.size, import.meta.main, fileURLToPath(import.meta.url) === process.argv[1]);
console.log((await import('./other.ts')).isMain);`,
    'deck.json': '{ "size": 52 }',
    'other.ts': 'export const isMain = import.meta.main;',
  });
  expect(output).toEqual(['52 true true', 'false']);
});

test('JSON that cannot be read is refused at its place, and cannot be the file that runs', () => {
  expect(() => requestFor({ 'main.js': "require('./a')", 'a.json': '{\n"a": 1,\n}' })).toThrow(
    expect.objectContaining({
      message: expect.stringContaining('not JSON'),
      place: { file: 'a.json', line: 3, column: 1 },
    }),
  );
  expect(() => requestFor({ 'a.json': '1' })).toThrow('a.json is data');
});

test.each([
  ["import fs from 'node:fs';", "fs.readFileSync('a')", '`readFileSync`, from "node:fs"'],
  ["import * as fs from 'fs';", "fs.promises.rm('a')", '`promises.rm`, from "fs"'],
  ["const { red } = require('chalk');", "red('a')", '`red`, from "chalk"'],
  ["const Deck = require('deck');", 'new Deck()', '"deck"'],
  ["import { cpus } from 'os';", 'cpus()', '`cpus`, from "os"'],
  ['', 'process.memoryUsage()', '`process.memoryUsage`'],
  ['', "require('f' + 's')", 'importing "fs"'],
  ['', "eval('1')", '`eval`'],
  ['', "new Function('1')", '`Function`'],
  ['', 'with (Math) PI', '`with`'],
])('%s %s is refused by name when it is reached, and not before', async (head, use, name) => {
  const source = `${head}\nfunction use() { try { ${use}; } catch { console.log('caught'); } }\nconsole.log('ran');`;
  expect(await record(source)).toMatchObject({ output: ['ran'], error: null });
  const { output, error } = await record(`${source} use();`);
  expect(output).toEqual(['ran']);
  expect(error).toMatchObject({
    name: 'Unsupported',
    message: expect.stringContaining(name),
    line: 2,
  });
});

test('a program that names none of them carries no stand-in, and none can import their parts', () => {
  expect(requestFor('const prompt = 1, process = { exit: prompt };').program.modules).toHaveLength(
    1,
  );
  expect(() => requestFor("import '#lib/trace/stand-ins/outside.ts';")).toThrow(
    'Cannot find the file',
  );
});
