import { NONE } from '#lib/trace/format.ts';
import type { Program, Scope, Site } from '#lib/trace/program.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import { frameScope } from '#lib/trace/query/stack.ts';
import { type Expression, fieldOf, parseExpressions, pathOf, within } from './expressions.ts';

/** An expression, and the scope in which its names are looked up. */
export interface Written {
  readonly expression: Expression;
  readonly scope: number;
}

/** `object[key]`, `object.key` or `object.get(key)`. */
export interface Access {
  readonly object: Expression;
  readonly key: Expression;
}

export interface CallSite {
  readonly receiver: Expression | null;
  readonly operands: readonly Expression[];
  readonly scope: number;
}

/** The built-in methods whose first argument picks an entry. */
const LOOKUPS = ['at', 'get', 'has', 'set'];
const LONGEST_UPDATE = 200;

/** What a program's text says about its names: what they are given, what returns, who calls. */
export class Statements {
  readonly accesses = new Map<Site, Access[]>();
  /** By `symbolOf` the target. */
  readonly assigned = new Map<string, Written[]>();
  /** The symbols that go up or down by a fixed amount. */
  readonly counters = new Set<string>();
  readonly returned = new Map<Scope, Written[]>();
  /** By the name of the function or method. */
  readonly calls = new Map<string, CallSite[]>();

  constructor(readonly program: Program) {
    const sites = program.sites.filter(({ kind }) => kind !== 'state' && kind !== 'end');
    sites.sort((a, b) => a.file - b.file || a.start - b.start || b.end - a.end);
    sites.forEach((site, index) => {
      const expressions = parseExpressions(this.#ownText(site, sites, index + 1));
      if (site.kind === 'arrow' && expressions[0]) this.#noteReturn(expressions[0], site.scope);
      const all = expressions.flatMap(within);
      for (const expression of [...all, ...this.#updateAfter(site)])
        this.#note(expression, site.scope);
      this.accesses.set(site, all.flatMap(accessOf));
    });
  }

  /** The scope that declares a name, as seen from another. Or NONE. */
  homeOf(name: string, from: number): number {
    const { scopes } = this.program;
    let scope = from;
    while (scope !== NONE && !scopes[scope].variables.some((one) => one.name === name)) {
      scope = scopes[scope].parent;
    }
    return scope;
  }

  /** One for each variable, and one for all the fields of a name. */
  symbolOf(path: readonly string[], scope: number): string {
    return path.length > 1 ? `.${path.at(-1)}` : `${this.homeOf(path[0], scope)} ${path[0]}`;
  }

  functionsNamed(name: string): Scope[] {
    return this.program.scopes.filter((scope) => scope.kind === 'function' && scope.name === name);
  }

  /** Which of a function's parameters a name is, or NONE. */
  parameterIndex(of: Scope, name: string, scope: number): number {
    if (this.program.scopes[this.homeOf(name, scope)] !== of) return NONE;
    return of.variables
      .filter((variable) => variable.slot < of.size && variable.name !== 'this')
      .findIndex((variable) => variable.name === name);
  }

  /** Without the statements of the functions that are written inside it. */
  #ownText(site: Site, sites: readonly Site[], next: number): string {
    const { text } = this.program.files[site.file];
    const own = frameScope(this.program, site.scope);
    let [kept, from] = ['', site.start];
    for (let at = next; sites[at]?.file === site.file && sites[at].start < site.end; at++) {
      const inner = sites[at];
      if (inner.start < from || frameScope(this.program, inner.scope) === own) continue;
      kept += `${text.slice(from, inner.start)}0`;
      from = inner.end;
    }
    return kept + text.slice(from, site.end);
  }

  /** A `for` loop's `i++` is no step, so it is read from the text that follows the loop's test. */
  #updateAfter({ kind, file, end }: Site): Expression[] {
    const rest =
      kind === 'test' ? this.program.files[file].text.slice(end, end + LONGEST_UPDATE) : '';
    return parseExpressions(/^\s*;([^;(){}]*)\)/.exec(rest)?.[1] ?? '').flatMap(within);
  }

  #note(expression: Expression, scope: number): void {
    if (expression.kind === 'call') {
      const { callee, operands } = expression;
      const receiver = callee.kind === 'member' ? callee.object : null;
      add(this.calls, nameCalled(callee), { receiver, operands, scope });
    }
    if (expression.kind !== 'operation' || expression.operands.length === 0) return;
    const { operator } = expression;
    const [target, value] = expression.operands;
    if (operator === 'return') return this.#noteReturn(target, scope);
    const path = pathOf(target);
    if (!path) return;
    const isStep = /^[-+]=$/.test(operator) && value.kind === 'literal';
    if (operator === '=')
      add(this.assigned, this.symbolOf(path, scope), { expression: value, scope });
    else if (isStep || /\+\+|--/.test(operator)) this.counters.add(this.symbolOf(path, scope));
    else if (operator === '%=' || operator === '&=') {
      const remainder = { ...expression, operator: operator[0] };
      add(this.assigned, this.symbolOf(path, scope), { expression: remainder, scope });
    }
  }

  #noteReturn(expression: Expression, scope: number): void {
    add(this.returned, frameScope(this.program, scope), { expression, scope });
  }
}

export const statementsOf = remembered((program: Program) => new Statements(program));

export function nameCalled(callee: Expression): string {
  return callee.kind === 'name' ? callee.name : (fieldOf(callee) ?? '');
}

function accessOf(expression: Expression): Access[] {
  if (expression.kind === 'member') return [expression];
  if (expression.kind !== 'call' || expression.callee.kind !== 'member') return [];
  const [key] = expression.operands;
  const isLookup = key && LOOKUPS.includes(nameCalled(expression.callee));
  return isLookup ? [{ object: expression.callee.object, key }] : [];
}

function add<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
