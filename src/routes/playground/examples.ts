import type { Example } from '#lib/debugger/editing/playground/example.ts';
import { entryFirst } from '#lib/debugger/editing/playground/file-names.ts';
import { fileName } from '#lib/trace/program.ts';

/** By folder, in the order of the menu. */
const TITLES = {
  aliasing: 'Aliasing',
  closures: 'Closures',
  'linked-list': 'A linked list',
  recursion: 'Recursion',
  'async-order': 'Async order',
  machine: 'A state machine',
  cards: 'Cards',
};

const texts = import.meta.glob<string>('./examples/*/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function exampleIn([name, title]: [string, string]): Example {
  const own = Object.entries(texts).filter(([path]) => path.startsWith(`./examples/${name}/`));
  const files = Object.fromEntries(own.map(([path, text]) => [fileName(path), text]));
  return { name, title, files: entryFirst(files) };
}

export const examples: readonly Example[] = [
  ...Object.entries(TITLES).map(exampleIn),
  { name: 'blank', title: 'Blank page', files: { 'main.ts': '' } },
];
