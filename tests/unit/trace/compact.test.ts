import { diffWordsWithSpace } from 'diff';
import { compileWith } from '#lib/course/runs/evaluate.ts';
import { compileParts } from '#lib/trace/compile/compile.ts';
import { expect, test } from 'vitest';
import { readExhibit } from '#lib/course/exhibits.ts';
import { compact, compactParts, expand, expandParts } from '#lib/trace/compact.ts';

const { program } = readExhibit('src/lib/games/war/machine.ts');
const sent = (program) => expand(JSON.parse(JSON.stringify(compact(program))));

test('a program comes back from its compact form with the same sites and scopes', () => {
  expect({ ...sent(program), modules: [] }).toEqual({ ...program, modules: [] });
});

test.each([
  ['if (a) {\n  b(`c`);\n}', 'if (a) {\nb(`c`);\n}'],
  ['a(`one\n  two`);', null],
  ['a(`\\`one\n  two\\``);', null],
  ['a(`${`one\n  two`}`);', null],
  ["a('one\\\n  two');", null],
])('indents are dropped, but never from a string: %j', (code, trimmed) => {
  const [module] = sent({ ...program, modules: [{ code }] }).modules;
  expect(module.code).toBe(trimmed ?? code);
});

test('a parted program comes back whole from its edits', () => {
  const program = compileWith('#lib/games/war/machine.ts');
  const parted = compileParts(program);
  const sent = JSON.parse(JSON.stringify(compactParts(program, parted, diffWordsWithSpace)));
  expect(expandParts(expand(compact(program)), sent)).toEqual({
    modules: compact({ ...program, modules: parted.modules }).modules,
    sites: parted.sites,
  });
});
