import type { Program } from '#lib/trace/program.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import { codeOf } from './source-text.ts';

const CLASS = /\bclass\s+([\w$]+)(?:\s*<[^{]*?>)?(?:\s+extends\s+([\w$]+))?/g;

/** A class as its text declares it. An abstract method has no body, and so is not listed. */
export interface Declared {
  readonly name: string;
  readonly parent: string | null;
  readonly methods: readonly string[];
}

export const classesOf = remembered(({ files, scopes, sites }: Program): Declared[] => {
  const fields = new Set(
    sites.flatMap(({ kind, scope }) => (kind === 'field' ? scopes[scope] : [])),
  );
  return files.flatMap((file, index) =>
    [...codeOf(file).matchAll(CLASS)].map(([, name, parent = null]) => {
      const own = scopes.filter(
        (scope) => scope.file === index && scope.className === name && !fields.has(scope),
      );
      const methods = own.map((scope) => scope.name).filter((one) => one && one !== 'constructor');
      return { name, parent, methods: [...new Set(methods)] };
    }),
  );
});

/** A class and those above it, nearest first. */
export function lineage(classes: readonly Declared[], name: string | null): Declared[] {
  const found = classes.find((one) => one.name === name);
  const others = classes.filter((one) => one !== found);
  return found ? [found, ...lineage(others, found.parent)] : [];
}

/** The class whose method is found by looking upwards from another. */
export function lookUp(
  classes: readonly Declared[],
  from: string | null,
  method: string,
): string | undefined {
  return lineage(classes, from).find(({ methods }) => methods.includes(method))?.name;
}

/** The classes that have a method, with a receiver's and all above them. Each follows its parent. */
export function familyOf(
  classes: readonly Declared[],
  receiver: string,
  method: string,
): Declared[] {
  const members = new Set(
    classes
      .filter(({ name, methods }) => name === receiver || methods.includes(method))
      .flatMap(({ name }) => lineage(classes, name)),
  );
  // In the order of the alphabet, which tells nothing of the answer.
  const all = [...members].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const under = (one: Declared): Declared[] => [
    one,
    ...all.filter(({ parent }) => parent === one.name).flatMap(under),
  ];
  return all.filter(({ name }) => lineage(classes, name).length === 1).flatMap(under);
}
