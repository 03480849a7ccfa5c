import type { Field } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { ABSENT } from '#lib/trace/query/values.ts';
import { codeAt, codeOf, codeOfScope, NAME, namesIn, pattern } from './source-text.ts';
import type { Stretch } from './stretch.ts';

const TOP_LEVEL = '(top level)';

/** The part of memory that some code can read. */
export interface Sight {
  /** Variables, under the name of what holds them. The running frame's come first. */
  readonly holders: ReadonlyMap<string, readonly Field[]>;
  /** Every word of that code, and so every field that it can name. */
  readonly words: ReadonlySet<string>;
}

/** What a name means in a frame: a variable in scope, or one that its file imports. */
export function variableNamed(
  recording: Recording,
  frame: Frame,
  name: string,
  time: number,
): Field | null {
  return recording.variables.find(frame, name, time) ?? imported(recording, frame, name, time);
}

function imported(recording: Recording, frame: Frame, name: string, time: number): Field | null {
  const { program, stack, variables } = recording;
  const file = program.files[frame.site.file];
  const imports = [...codeOf(file).matchAll(/^import\s*\{([^}]*)\}\s*from\s*"([^"]*)"/dgm)];
  const found = imports.find(([, names]) => namesIn(names).includes(name));
  if (!found) return null;
  const renamed = [...found[1].matchAll(pattern(String.raw`(${NAME})\s+as\s+(${NAME})`, 'g'))];
  const original = renamed.find(([, , local]) => local === name)?.[1] ?? name;
  const module = program.modules.find(({ path }) => path === file.path);
  const path = module?.imports[file.text.slice(...found.indices![2]!)];
  const step = recording.findStep(-1, 1, (site) => program.files[site.file].path === path);
  const top = step === null ? null : stack.at(step).find(({ scope }) => scope.kind === 'module');
  const slot = top?.scope.variables.find((one) => one.name === original)?.slot;
  const value = top && slot ? variables.read(top.id, slot, time) : ABSENT;
  return value === ABSENT ? null : { name, value, cell: { owner: top!.id, key: slot! } };
}

/** The variables that `code` names in a frame, and those that its calls reach outside themselves. */
export function sightOf(
  recording: Recording,
  step: number,
  { calls, shown }: Stretch,
  code: string,
): Sight {
  const { program, stack, variables } = recording;
  const [frame, time] = [stack.frameAt(step), recording.timeOf(step)];
  const readers = [
    { frame, code: `${code} ${codeAt(program, frame.site)}`.replace(/\bsuper\b/g, 'this') },
    ...calls.map((call) => ({ frame: call, code: codeOfScope(program, call.scope) })),
  ];
  const own = variables.own(frame, time);
  const holders = new Map<string, Field[]>([[frame.name, []]]);
  const seen = new Set<string>();
  for (const reader of readers) {
    // A word after a dot names a field, whatever variable is spelt the same.
    const names = namesIn(reader.code.replace(pattern(String.raw`(?<!\.)\.${NAME}`, 'g'), ''));
    for (const name of new Set(names)) {
      const variable = variableNamed(recording, reader.frame, name, time);
      if (!variable || !('owner' in variable.cell)) continue;
      const { owner, key } = variable.cell;
      const isYetToCome = calls.some(({ id }) => id === owner) || isInCall(owner);
      if (isYetToCome || seen.has(`${owner} ${key}`)) continue;
      seen.add(`${owner} ${key}`);
      const isOwn = own.some(({ cell }) => 'owner' in cell && cell.owner === owner);
      const holder = isOwn ? frame.name : holderOf(owner);
      holders.set(holder, [...(holders.get(holder) ?? []), variable]);
    }
  }
  const placeOf = (variable: Field): number => own.findIndex(({ name }) => name === variable.name);
  holders.get(frame.name)!.sort((a, b) => placeOf(a) - placeOf(b));
  const texts = [
    ...readers.map((one) => one.code),
    ...shown.map((one) => codeOfScope(program, one)),
  ];
  return { holders, words: new Set(texts.flatMap(namesIn)) };

  function isInCall(instance: number): boolean {
    const isBlock = stack.scopeOf(instance).kind === 'block';
    const parent = stack.parentOf(instance);
    return isBlock && (calls.some(({ id }) => id === parent) || isInCall(parent));
  }

  function holderOf(instance: number): string {
    const { kind, name } = stack.scopeOf(instance);
    if (kind === 'block') return holderOf(stack.parentOf(instance));
    return kind === 'module' ? TOP_LEVEL : `Kept from ${name || '(anonymous)'}`;
  }
}
