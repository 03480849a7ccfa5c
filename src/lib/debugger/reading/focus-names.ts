import { NONE } from '#lib/trace/format.ts';
import { fileName, type Program, type Scope } from '#lib/trace/program.ts';
import { scopeName } from '#lib/trace/query/stack.ts';
import { textOfLine } from './lines.ts';

/** The name that puts every step in focus. */
export const ALL = 'all';

/**
 * What names a focus. A name is a file, a class, a method or a function. `-name` takes it out,
 * `-caller>name` takes out only the calls that `caller` makes, and `~name` passes through it unseen.
 * A figure's names replace the program's, unless each begins with a sign.
 */
export interface FocusNames {
  readonly program?: readonly string[];
  readonly figure?: readonly string[];
  /** The paths of files that the learner has changed. */
  readonly edited?: readonly string[];
}

/** Each set holds the scopes of functions and modules. */
export interface FocusScopes {
  readonly stops: ReadonlySet<Scope>;
  /** What focused code may be reached through. Null if it may be reached in any way. */
  readonly ways: ReadonlySet<Scope> | null;
  /** What only hands a guard or an action on, and is not shown. */
  readonly relays: ReadonlySet<Scope>;
  readonly barred: readonly { callers: ReadonlySet<Scope>; callees: ReadonlySet<Scope> }[];
}

const SIGN = /^[-+~]/;
const GETTER = /^\s*(\w+ )*get [#\w$]/;

const isLibrary = (path: string): boolean => path.startsWith('#lib/');
const bare = (name: string): string => name.replace('#', '');

function scopesNamed(program: Program, name: string): Scope[] {
  const { files, scopes, sites } = program;
  const functions = scopes.filter(({ kind }) => kind === 'function');
  if (/\.[cm]?[jt]s$/.test(name)) {
    const isIt = ({ file }: Scope): boolean => `/${files[file].path}`.endsWith(`/${name}`);
    return scopes.filter((scope) => scope.kind !== 'block' && isIt(scope) && !onlyLoads(scope));
  }
  const isCalled = (scope: Scope): boolean =>
    [scope.name, scopeName(scope)].map(bare).includes(bare(name));
  const isInside = (scope: Scope): boolean =>
    isCalled(scope) ||
    scope.className === name ||
    (scope.parent !== NONE && isInside(scopes[scope.parent]));
  // A getter, or a callback of one expression, is read with the line that uses it.
  const short = new Set(
    sites.flatMap(({ kind, scope }) => (kind === 'arrow' ? scopes[scope] : [])),
  );
  const isMinor = (scope: Scope): boolean =>
    short.has(scope) || GETTER.test(textOfLine(program, scope.file, scope.line));
  return functions.filter((scope) => isInside(scope) && (isCalled(scope) || !isMinor(scope)));

  function onlyLoads({ kind, file }: Scope): boolean {
    return kind === 'module' && file > 0 && isLibrary(files[file].path);
  }
}

/** The part of a focus's entry that names nothing in the program, if there is one. */
export function unknownName(program: Program, entry: string): string | undefined {
  const names = entry === ALL ? [] : entry.replace(SIGN, '').split('>');
  const unknown = names.find((name) => !name || scopesNamed(program, name).length === 0);
  return unknown === '' ? entry : unknown;
}

/** Every name that a focus of this program can use. */
export function focusNamesOf({ files, scopes }: Program): string[] {
  const own = scopes.filter(({ kind, name }) => kind === 'function' && name);
  const names = own.flatMap((scope) => [scope.className, scopeName(scope)]).filter(Boolean);
  return [...new Set([...files.map(({ path }) => fileName(path)), ...names])];
}

export function focusScopes(program: Program, names: FocusNames): FocusScopes {
  const { figure = [], edited = [] } = names;
  const frames = program.scopes.filter(({ kind }) => kind !== 'block');
  const pathOf = ({ file }: Scope): string => program.files[file].path;
  const isPlainLibrary = isLibrary(program.entry) && !names.program;
  const own = frames.filter((scope) => isPlainLibrary || !isLibrary(pathOf(scope)));
  const barred: FocusScopes['barred'][number][] = [];
  const apply = (start: Iterable<Scope>, list: readonly string[]): Set<Scope> => {
    const scopes = new Set(start);
    for (const entry of list) {
      const [first, second] = entry.replace(SIGN, '').split('>');
      const named = scopesNamed(program, first);
      if (second) {
        barred.push({ callers: new Set(named), callees: new Set(scopesNamed(program, second)) });
      } else for (const scope of named) scopes[/^[-~]/.test(entry) ? 'delete' : 'add'](scope);
    }
    return scopes;
  };

  const usual = apply(own, names.program ?? []);
  const replaces = figure.some((entry) => !SIGN.test(entry));
  const stops = apply(replaces ? [] : usual, figure);
  const changed = frames.filter((scope) => edited.includes(pathOf(scope)));
  for (const scope of changed) stops.add(scope);
  if (!names.program && figure.length === 0)
    return { stops, ways: null, relays: new Set(), barred };
  const passed = [...(names.program ?? []), ...figure].filter((entry) => entry.startsWith('~'));
  const inEntry = frames.filter(({ file }) => file === 0);
  const relays = new Set([
    ...inEntry,
    ...passed.flatMap((entry) => scopesNamed(program, entry.slice(1))),
  ]);
  // A guard or an action that a figure asks for by name is worth a stop, whatever it calls.
  for (const scope of relays)
    if (figure.some((entry) => entry.replace('+', '') === scope.name)) relays.delete(scope);
  const removals = figure.filter((entry) => /^-[^>]+$/.test(entry));
  const ways = new Set([...apply([...relays, ...usual], removals), ...stops]);
  return { stops, ways, relays, barred };
}
