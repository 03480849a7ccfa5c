import { NONE } from '#lib/trace/format.ts';
import type { Program, Site } from '#lib/trace/program.ts';
import type { Cell } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import type { ScopeView } from '#lib/trace/query/variables.ts';

/** The scopes that a function keeps alive, innermost first, with only their captured variables. */
export type Closure = readonly ScopeView[];

export function captured(views: readonly ScopeView[]): Closure {
  return views.flatMap((view) => {
    const kept = view.scope.variables.filter((variable) => variable.captured);
    const variables = view.variables.filter(({ name }) => kept.some((one) => one.name === name));
    return view.scope.kind === 'module' || variables.length === 0 ? [] : { ...view, variables };
  });
}

/**
 * A recording does not say where a function was made. It can be told when the statement that put
 * the function in this cell, or returned it there, is the one that spells it out. Otherwise null.
 */
export function closureOf(
  recording: Recording,
  callable: Ref,
  cell: Cell,
  time: number,
): Closure | null {
  const { heap, writes, stack, program, variables } = recording;
  const { owner, keys } = heap.keysDeciding(cell, time);
  const write = writes.before(owner, keys.at(-1)!, time);
  if (write === NONE) return null;
  const returns = stack.returnsBefore(Math.min(writes.stepShowing(write), recording.lastStep));
  const maker =
    returns.find(({ value }) => value === callable)?.frame ??
    stack.frameAt(writes.stepResponsible(write));
  const home = homeOf(program, maker.site, callable.type.name);
  if (home === NONE) return null;
  const views = variables.scopesOf(maker, time);
  const first = views.findIndex(({ scope }) => scope === program.scopes[home]);
  return first < 0 ? null : captured(views.slice(first));
}

/** The scope around the function of this name that a statement writes out or names. Or NONE. */
function homeOf({ scopes, sites, files }: Program, statement: Site, name: string): number {
  const { file, start, end } = statement;
  const isWrittenHere = sites.some((site) => {
    const isInside = site.file === file && site.start > start && site.end <= end;
    return (
      isInside && scopes[site.scope].parent === statement.scope && site.scope !== statement.scope
    );
  });
  if (isWrittenHere) return statement.scope;
  if (!name || !files[file].text.slice(start, end).includes(name)) return NONE;
  let home = statement.scope;
  const declares = (index: number): boolean =>
    scopes.some((scope) => scope.parent === index && scope.name === name);
  while (home !== NONE && !declares(home)) home = scopes[home].parent;
  return home;
}
