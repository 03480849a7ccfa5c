import { NONE } from '#lib/trace/format.ts';
import type { Program, Site } from '#lib/trace/program.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import { frameScope } from '#lib/trace/query/stack.ts';
import { type Expression, pathOf } from './expressions.ts';
import { type Origin, Origins } from './origins.ts';
import { type Statements, statementsOf } from './statements.ts';

/** A variable, with the fields that lead on from it. `home` is the scope that declares it. */
export interface Named {
  readonly path: readonly string[];
  readonly home: number;
}

/** Says that `index` marks a place in `array`. */
export interface MarkerRule {
  readonly array: Named;
  readonly index: Named;
  /** It is the second index of `array[row][column]`. */
  readonly isColumn: boolean;
  readonly wraps: boolean;
}

/** Something that a statement indexes with more than a literal. */
export interface Subscript {
  readonly object: Expression;
  readonly isHashed: boolean;
}

export interface Indexing {
  readonly rules: readonly MarkerRule[];
  readonly subscripts: ReadonlyMap<Site, readonly Subscript[]>;
}

interface Use {
  readonly array: readonly string[];
  readonly key: Expression;
  readonly scope: number;
  readonly isColumn: boolean;
}

const MOST_USES = 2000;
const LONGEST_PATH = 5;

/** Which variables and fields index which arrays, from the program's text. */
export const indexingOf = remembered((program: Program): Indexing => {
  const statements = statementsOf(program);
  const written = [...statements.accesses].flatMap(([site, accesses]) =>
    accesses.filter(({ key }) => key.kind !== 'literal').map((access) => ({ site, ...access })),
  );
  const uses = written.flatMap(({ site, object, key }) => useOf(object, key, site.scope));
  const direct = new Set(uses.flatMap((use) => directPair(statements, use)));
  const trace = (array: readonly string[] | null, key: Expression, scope: number): Origins => {
    const isDirect = (symbol: string): boolean => direct.has(`${array?.at(-1)} ${symbol}`);
    return new Origins(statements, isDirect, { expression: key, scope });
  };

  const rules = new Map<string, MarkerRule>();
  const named = (path: readonly string[], scope: number): Named => ({
    path,
    home: statements.homeOf(path[0], scope),
  });
  for (let at = 0; at < Math.min(uses.length, MOST_USES); at++) {
    const { array, key, scope, isColumn } = uses[at];
    for (const origin of trace(array, key, scope).found) {
      const index = named(origin.path, origin.scope);
      const rule = { array: named(array, scope), index, isColumn, wraps: origin.wraps ?? false };
      const text = JSON.stringify(rule);
      if (rules.has(text) || array.length > LONGEST_PATH) continue;
      rules.set(text, rule);
      uses.push(...byCallers(statements, uses[at], origin), ...byAlias(statements, uses[at]));
    }
  }

  // A ring buffer takes remainders too, but it keeps its place between calls, in a field.
  const kept = [...rules.values()].filter(({ index }) => index.path[0] === 'this');
  const rings = new Set(kept.map(({ array }) => array.path.at(-1)));
  const subscripts = new Map<Site, Subscript[]>();
  for (const { site, object, key } of written) {
    const array = pathOf(object);
    const isHashed = trace(array, key, site.scope).isHashed && !rings.has(array?.at(-1));
    subscripts.set(site, [...(subscripts.get(site) ?? []), { object, isHashed }]);
  }
  return { rules: [...rules.values()], subscripts };
});

function useOf(object: Expression, key: Expression, scope: number): Use[] {
  const isColumn = !pathOf(object);
  const array = pathOf(isColumn && object.kind === 'member' ? object.object : object);
  return array ? [{ array, key, scope, isColumn }] : [];
}

function directPair(statements: Statements, { array, key, scope }: Use): string[] {
  const path = pathOf(key);
  return path ? [`${array.at(-1)} ${statements.symbolOf(path, scope)}`] : [];
}

/** `swap(cards, i, j)` indexes `cards` with the caller's `i` and `j`. */
function byCallers(statements: Statements, use: Use, { path, scope }: Origin): Use[] {
  const called = frameScope(statements.program, scope);
  const index = path.length > 1 ? NONE : statements.parameterIndex(called, path[0], scope);
  if (index === NONE || !called.name) return [];
  const [root, ...fields] = use.array;
  const arrayIndex = statements.parameterIndex(called, root, use.scope);
  return (statements.calls.get(called.name) ?? []).flatMap(({ receiver, operands, scope }) => {
    const passed = root === 'this' ? receiver : operands[arrayIndex];
    const start = passed ? pathOf(passed) : [root];
    const key = operands[index];
    return start && key ? [{ ...use, array: [...start, ...fields], key, scope }] : [];
  });
}

/** After `const row = grid[r]`, what indexes `row` marks a column of `grid`. */
function byAlias(statements: Statements, { array, key, scope, isColumn }: Use): Use[] {
  const given = array.length > 1 ? [] : statements.assigned.get(statements.symbolOf(array, scope));
  return given?.length === 1 && !isColumn ? useOf(given[0].expression, key, scope) : [];
}
