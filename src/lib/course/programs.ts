import type { Exhibit } from '#lib/debugger/exhibit.ts';
import { programName } from './program-name.ts';

const loaders = import.meta.glob<Exhibit>(
  [
    '/src/lib/games/*/machine.ts',
    '/content/**/programs/*.ts',
    '/content/**/programs/*/{main,machine}.ts',
  ],
  { query: '?exhibit', import: 'default' },
);

/** Every program that has an address under `/debug/`, by name. Each loads on demand. */
export const programs: ReadonlyMap<string, () => Promise<Exhibit>> = new Map(
  Object.entries(loaders).map(([file, load]) => [programName(file)!, load]),
);
