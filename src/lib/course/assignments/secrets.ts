// What the students' site must not hold, and the guard on each way into it.
import { posix } from 'node:path';
import type { Plugin } from 'vite';
import { configFile } from '#lib/course/config.ts';
import type { Folder } from '#lib/course/exercises/folder.ts';
import { lenderOf } from '#lib/course/exercises/subject.ts';
import { programPath } from '#lib/course/exhibits.ts';
import { mistakeAt } from '#lib/course/files.ts';
import { untilChanged } from '#lib/course/memory.ts';
import { PRIVATE_TESTS } from '#lib/notebook/exercises/private-tests.ts';
import { readsOf } from '#lib/sandbox/disk.ts';
import { isAssigned, settable, withholderOf } from './read.ts';

export const isForTeachers = (): boolean => process.env.FACEUP_FOR === 'teachers';

const remedyFor = (id: string): string =>
  `list "${id}" under showSolutions in the assignment "${withholderOf(id)}"`;

/** By path: what the file is, and what to do if students would get it. */
const secrets = untilChanged(() => {
  const entries = [...settable().values()].flatMap((folder) => {
    const { id } = folder;
    const answers = withholderOf(id) ? folder.answerFiles : [];
    const withheld = `a withheld answer to ${id}. Do without it here, or ${remedyFor(id)}.`;
    return [
      [folder.path(PRIVATE_TESTS), `the private tests of ${id}. Do without them here.`] as const,
      ...answers.map((name) => [posix.normalize(folder.path(name)), withheld] as const),
    ];
  });
  return new Map(entries);
});

export const isSecret = (path: string): boolean => secrets('').has(path);

/** Throws a `Mistake`, told of the file `user`, if students may not have one of these files. */
export function refuseSecrets(user: string, paths: Iterable<string>): void {
  const path = !isForTeachers() && [...paths].find(isSecret);
  if (!path) return;
  const leak = `This would give students ${path}, which is ${secrets('').get(path)}`;
  throw mistakeAt(user, posix.basename(path), leak);
}

/** Does work whose result goes into the site, and refuses it if it read a secret. */
export async function keepingSecrets<T>(user: string, work: () => T | Promise<T>): Promise<T> {
  const { value, paths } = await readsOf(work);
  refuseSecrets(user, paths);
  return value;
}

/**
 * A `<WriteTests>` runs its subject in the browser. If that is a withheld solution, students must
 * wait for it: this gives the title of its exercise.
 */
export function waitsFor(folder: Folder): string | undefined {
  const lender = folder.writeTests && lenderOf(folder);
  if (!lender || !withholderOf(lender.id)) return undefined;
  if (!isAssigned(folder.id)) return isForTeachers() ? undefined : lender.spec.title;
  const clash = `${folder.id} tests the solution of ${lender.id}, which is withheld.`;
  throw mistakeAt(configFile(), folder.id, `${clash} Set it later, or ${remedyFor(lender.id)}.`);
}

/** Guards the imports of an author's own components. */
export function secretImports(): Plugin {
  return {
    name: 'faceup-secrets',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^[./]/ },
      async handler(source, importer) {
        const user = importer && programPath(importer.replace(/\?.*/, ''));
        if (!user?.startsWith('content/')) return;
        const found = await this.resolve(source, importer);
        if (found) refuseSecrets(user, [programPath(found.id.replace(/\?.*/, ''))]);
        return found;
      },
    },
  };
}
