import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { install } from './install.ts';

const { folder, faceup, start } = install();

const DOUBLE = `function double(n: number) {
  return n * 2;
}
const suit = 'clubs';
console.log(double(4));
`;

function save(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

async function traceJson(file, ...flags) {
  const { status, stdout, stderr } = await faceup('trace', file, ...flags, '--json');
  expect(stderr).toBe('');
  return { status, ...JSON.parse(stdout) };
}

test('--line gives a row with the stack, the variables and the watches', async () => {
  const flags = ['--line', '2', '--watch', 'n + 1', '--watch', 'suit'];
  expect(await traceJson(save('double.ts', DOUBLE), ...flags)).toEqual({
    ...{ status: 0, steps: 4, output: ['8'], error: null, stopped: null },
    rows: [
      {
        ...{ step: 2, line: 2, stack: ['double', '(top level)'], variables: { n: '4' } },
        watches: { 'n + 1': '5', suit: '"clubs"' },
      },
    ],
  });
});

test('a table leaves out `this`, and a throw adds no row but explains itself', async () => {
  const source = `class Pile {
  take(n: number) {
    if (n > 1) { const why = null;
      throw why; }
  }
}
[1, 2].forEach((n) => new Pile().take(n));`;
  const { status, stdout, stderr } = await faceup('trace', save('pile.ts', source), '--line=4');
  expect(stdout.split('\n')).toEqual([
    'step  line  in         n  why',
    '────  ────  ─────────  ─  ────',
    '7     4     Pile.take  2  null',
    '',
  ]);
  expect(stderr).toMatch(/pile\.ts:4: Uncaught null\n$/);
  expect(status).toBe(1);
});

test('files import each other, however each was saved', async () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  save('kort/marked.ts', utf16('\uFEFFexport const a: string = "♦";\r\n'));
  save('kort/bare.js', utf16('\uFEFFexport const b = `王\r\n`.length;').swap16());
  save('kort/index.ts', '\uFEFFexport * from "./marked";\r\nexport { b } from "./bare.js";');
  const main = `#!/usr/bin/env node\r\nimport { a, b } from './kort';
    console.error('warned');\rconsole.log(a, b, Date.now() >= ${Date.now()})`;
  expect(await faceup('trace', save('søren 王.mjs', main))).toEqual({
    status: 0,
    stdout: '♦ 2 true\n',
    stderr: 'warned\n',
  });
});

test('a file in a legacy encoding runs with a warning, and exactly with --encoding', async () => {
  const file = save('gbk.ts', Buffer.from('\nconsole.log("\xba\xec\xcc\xd2");', 'latin1'));
  const [plain, named] = await Promise.all([
    faceup('trace', file, '--json'),
    faceup('trace', file, '--encoding', 'GB2312'),
  ]);
  expect(plain.stderr).toMatch(/^warning: .*gbk\.ts is not in the UTF-8 .*line 2.*--encoding.*\n$/);
  expect([plain.status, JSON.parse(plain.stdout).output.length]).toEqual([0, 1]);
  expect(named).toEqual({ status: 0, stdout: '红桃\n', stderr: '' });
});

test('--encoding warns of an import that may be UTF-8, and refuses an unknown name', async () => {
  save('mixed/suit.ts', 'export const suit = "♦";');
  const file = save('mixed/main.ts', Buffer.from('import "./suit.ts"; // S\xf8ren', 'latin1'));
  const [mixed, unknown] = await Promise.all([
    faceup('trace', file, '--encoding=latin1'),
    faceup('trace', file, '--encoding=ansi'),
  ]);
  expect(mixed.stderr).toMatch(/^warning: .*suit\.ts was read as windows-1252, but may be UTF-8/);
  expect(unknown).toMatchObject({ status: 2, stderr: expect.stringContaining('"ansi" is not an') });
});

test('a limit gives status 1, and a line with no statement gives its other steps', async () => {
  const file = save('loop.js', 'let n = 0;\ndo n++;\nwhile (true);');
  expect(await traceJson(file, '--max-steps=6', '--line=3', '--at=0')).toMatchObject({
    ...{ status: 1, steps: 6, stopped: 'steps' },
    rows: [{ step: 0 }, { step: 3, variables: { n: '1' } }, { step: 5, variables: { n: '2' } }],
  });
});

test.each(
  [
    [
      'syntax.ts',
      'let a = 1;\nlet b = (;',
      [],
      /syntax\.ts:2:10: Syntax error: Expression expected/,
    ],
    ['large.ts', `//${'x'.repeat(2_000_001)}`, [], /large\.ts: .* over the limit of 1 MB/],
    ['short.ts', DOUBLE, ['--at=4'], /--at 4 is past the last step, 3/],
    ['other.ts', '', ['--max-steps=20000001'], /--max-steps takes a whole number from 1 to/],
  ].map(([name, source, flags, message]) => ({ name, source, flags, message })),
)('$name is bad input', async ({ name, source, flags, message }) => {
  const { status, stdout, stderr } = await faceup('trace', save(name, source), ...flags, '--json');
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});

test('--parts says how each row’s statement was worked out', async () => {
  const source = 'let n = 2;\nwhile (n > 0 && Math.abs(n) < 9) n--;\nconsole.log(n * 3);\n';
  const file = save('parts.ts', source);
  const { rows, output } = await traceJson(file, '--line', '2', '--parts');
  expect(output).toEqual(['0']);
  expect(rows.map(({ parts }) => parts.at(-1))).toEqual([
    { text: 'n > 0 && Math.abs(n) < 9', value: 'true' },
    { text: 'n--', value: '2' },
    { text: 'n--', value: '1' },
  ]);
  const { stdout } = await faceup('trace', file, '--line', '3', '--parts');
  expect(stdout).toMatch(/n \* 3 +→ 0\n/);
  expect((await faceup('trace', file, '--parts')).stderr).toContain('--parts shows nothing');
});

async function traceWith(input, ...args) {
  const child = start('trace', ...args);
  child.stdin.end(input);
  const [[status], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
  ]);
  return { status, stdout, stderr };
}

test('the lines of standard input answer questions, and one too few stops the run', async () => {
  const file = 'tests/fixtures/real/prompt-input.js';
  expect(await traceWith('7\r\n', file)).toEqual({
    status: 0,
    stdout: 'Pick a rank.\nRank? 7\nYou picked 7\n',
    stderr: '',
  });
  const { status, stdout } = await traceWith(
    '',
    'tests/fixtures/real/readline-sync-input.js',
    '--json',
  );
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({
    status: 1,
    stopped: 'input',
    error: null,
    output: ['Twist or stick? '],
  });
});

test('a question is printed before its answer is read, and an open pipe holds nothing up', async () => {
  const child = start('trace', save('two.js', "console.log(prompt('A?') + prompt('B?'));"));
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += chunk).endsWith('? ') && child.stdin.write('1\n'));
  expect([(await once(child, 'close'))[0], printed]).toEqual([0, 'A? 1\nB? 1\n11\n']);
});

test('a program that reads lines until they end sees the end', async () => {
  const source = `let sum = 0; require('readline').createInterface({ input: process.stdin })
    .on('line', (line) => (sum += Number(line))).on('close', () => console.log(sum));`;
  expect(await traceWith('1\n2\n3', save('sum.js', source))).toMatchObject({
    status: 0,
    stdout: '6\n',
  });
});

test('a program has its arguments, its two streams and its exit status', async () => {
  const source = `process.stdout.write(process.argv.slice(2) + typeof process.env.PATH);
    console.error('!'); process.stdout.write('.'); process.exit(3);`;
  const { status, stdout, stderr } = await faceup(
    'trace',
    save('exit.js', source),
    '--arg',
    'a',
    '--arg=b',
  );
  expect([status, stdout]).toEqual([1, 'a,bstring.']);
  expect(stderr).toMatch(/^!\n\n.*exit\.js:2: The program exited with status 3\.\n$/);
});

test('what is unsupported is bad input once it is reached', async () => {
  const file = save('fs.js', "const fs = require('fs');\nconsole.log(1);\nfs.statSync('.');");
  const { status, stdout, stderr } = await faceup('trace', file);
  expect([status, stdout]).toEqual([2, '1\n']);
  expect(stderr).toMatch(/fs\.js:3: Faceup does not support `statSync`, from "fs"/);
});

const PILE = `class Pile {
  cards = [4, 9];
  takeTop() { return this.cards.pop(); }
}
const pile = new Pile();
console.log(pile.cards.length);
`;

test('--call runs code at a step, and the program goes on from what it did', async () => {
  const file = save('calls.ts', PILE);
  const [{ step }] = (await traceJson(file, '--line=6')).rows;
  const calls = ['pile.takeTop()', 'new Pile()', 'pile.shuffle()'];
  const flags = [`--at=${step}`, ...calls.map((code) => `--call=${code}`)];
  expect(await traceJson(file, ...flags, '--watch=pile.cards.length + 0')).toMatchObject({
    ...{ status: 0, output: ['1'], error: null },
    rows: [{ step, line: 6, watches: { 'pile.cards.length + 0': '2' } }],
    calls: [
      { text: calls[0], value: '9' },
      { text: calls[1], value: 'Pile #3' },
      { text: calls[2], value: 'throws TypeError: pile.shuffle is not a function' },
    ],
  });
  expect((await faceup('trace', file, ...flags)).stdout).toMatch(
    /> pile\.takeTop\(\)\n9\n.*\n1\n$/s,
  );
});

test.each([
  [['--call=1'], /--call needs --at/],
  [['--at=0', '--call=pile.('], /--call: .*Syntax error/],
  [['--at=99', '--call=1'], /--at 99 is past the last step/],
])('%j is bad usage', async (flags, message) => {
  const result = await faceup('trace', save('calls.ts', PILE), ...flags);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('a call and the program take their answers from standard input in turn', async () => {
  const source = "let bet = prompt('Bet?');\nconsole.log(bet, prompt('Again?'));";
  const flags = ['--at=1', "--call=bet += prompt('More?')", '--json'];
  const { status, stdout } = await traceWith('1\n2\ny\n', save('bet.js', source), ...flags);
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({
    ...{ status: 0, output: ['Bet? 1', 'More? 2', 'Again? y', '12 y'] },
    calls: [{ value: '"12"' }],
  });
});
