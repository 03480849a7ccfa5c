import type { Parted } from './parts.ts';
import type { Program } from './program.ts';

type Columns = Record<string, unknown[]>;

/** A program in a form that compresses well, for sending to a browser. */
export type CompactProgram = Omit<Program, 'sites' | 'scopes'> & {
  readonly sites: Columns;
  readonly scopes: Columns;
};

export function compact({ sites, scopes, modules, ...rest }: Program): CompactProgram {
  const trimmed = modules.map((module) => ({ ...module, code: unindented(module.code) }));
  return { ...rest, modules: trimmed, sites: toColumns(sites), scopes: toColumns(scopes) };
}

export function expand({ sites, scopes, ...rest }: CompactProgram): Program {
  return { ...rest, sites: toRows(sites), scopes: toRows(scopes) };
}

/** A positive number keeps that many characters, a negative one skips them, and a text is put in. */
type Edit = number | string;
type Diff = (a: string, b: string) => { value: string; added: boolean; removed: boolean }[];

export interface CompactParts {
  readonly edits: readonly (readonly Edit[])[];
  readonly sites: readonly Columns[];
}

/** A parted program is mostly its original, which the browser has already. */
export function compactParts(
  original: Program,
  { modules, sites }: Parted,
  diff: Diff,
): CompactParts {
  const edits = modules.map(({ code }, index) =>
    diff(unindented(original.modules[index].code), unindented(code)).map(
      ({ value, added, removed }) => (added ? value : value.length * (removed ? -1 : 1)),
    ),
  );
  return { edits, sites: sites.map(toColumns) };
}

/** `original` is as `expand` gave it. */
export function expandParts(original: Program, { edits, sites }: CompactParts): Parted {
  const modules = original.modules.map((module, index) => {
    let at = 0;
    const pieces = edits[index].map((edit) => {
      if (typeof edit === 'string') return edit;
      at += Math.abs(edit);
      return module.code.slice(at - edit, at);
    });
    return { ...module, code: pieces.join('') };
  });
  return { modules, sites: sites.map((columns) => toRows(columns)) };
}

/** Code is left alone if a string in it may run over several lines. */
function unindented(code: string): string {
  const mayBreakString = (line: string): boolean =>
    /\\`|\\$/.test(line) || line.split('`').length % 2 === 0 || /\$\{[^}]*`/.test(line);
  return code.split('\n').some(mayBreakString) ? code : code.replace(/^ +/gm, '');
}

/** A number is kept as its difference from the one above it, which is mostly small. */
function toColumns(rows: readonly object[]): Columns {
  const keys = new Set(rows.flatMap(Object.keys));
  const column = (key: string): unknown[] =>
    rows
      .map((row) => Reflect.get(row, key))
      .map((value, at, all) => (typeof value === 'number' ? value - (all[at - 1] ?? 0) : value));
  return Object.fromEntries([...keys].map((key) => [key, column(key)]));
}

function toRows<Row>(columns: Columns): Row[] {
  const rows: Record<string, unknown>[] = [];
  for (const [key, values] of Object.entries(columns)) {
    let sum = 0;
    values.forEach((value, at) => {
      (rows[at] ??= {})[key] = typeof value === 'number' ? (sum += value) : value;
    });
  }
  return rows as Row[];
}
