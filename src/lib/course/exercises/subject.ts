// Reads the versions of the code under test from the folder of a <WriteTests>.
import { posix } from 'node:path';
import type { Variant, WrongAnswerSpec } from '#lib/notebook/exercises/spec.ts';
import type { Subject } from '#lib/notebook/exercises/subject.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { noSuch } from '#lib/text/mistake.ts';
import { Folder } from './folder.ts';

/** A subject that has only this line is that exercise's solution. */
const BORROWED = /^export \* from ['"]\.\.\/([^/]+)\/solution\.ts['"];?$/;
const RELATIVE_IMPORT = /((?:from|import)\s*['"])(\.\.?\/[^'"]+)/g;

/** The exercise of the same chapter that the subject comes from, if any. */
export function lenderOf(folder: Folder): Folder | null {
  const { subject } = folder.writeTests!;
  const name = BORROWED.exec(
    folder
      .read(subject)
      .replace(/^\s*\/\/.*/gm, '')
      .trim(),
  )?.[1];
  if (!name) return null;
  const specPath = posix.join(folder.specPath, '../..', name, 'exercise.ts');
  if (readFromDisk(specPath) === undefined) {
    throw folder.error('subject', `${subject} borrows from "${name}", which is no exercise here.`);
  }
  folder.used.add(specPath);
  return new Folder(specPath);
}

/** Code from another folder, with imports that lead from this one to the same files. */
function moved(code: string, file: string): string {
  return code.replace(RELATIVE_IMPORT, (_, head: string, path: string) => {
    const target = posix.join(posix.dirname(file), path);
    return head + (target.startsWith('.') ? target : `./${target}`);
  });
}

function formsOf(folder: Folder, name: string, mistake: WrongAnswerSpec): Variant[] {
  const { sameAs, also = [] } = mistake;
  if (sameAs === undefined) return [mistake, ...also];
  const lender = lenderOf(folder);
  if (!lender) {
    throw folder.error(name, '"sameAs" needs a subject that is borrowed from an exercise.');
  }
  const { mistakes } = lender.spec;
  if (!Object.hasOwn(mistakes, sameAs)) {
    throw folder.error(name, noSuch('mistake', sameAs, Object.keys(mistakes)));
  }
  const lent = [mistakes[sameAs], ...(mistakes[sameAs].also ?? [])];
  return [
    ...lent.map(({ file, edit }) => ({ edit, file: file && `../${lender.name}/${file}` })),
    ...also,
  ];
}

export function readVersions(folder: Folder): Pick<Subject, 'rightAnswers' | 'mistakes'> {
  const { subject, rightAnswers = [], mistakes } = folder.writeTests!;
  const lender = lenderOf(folder);
  const first = lender ? `../${lender.name}/solution.ts` : subject;
  const codeOf = (what: string, at: string, { file = first, edit }: Variant): string =>
    moved(folder.edited(what, at, { file, edit }), file);
  if (rightAnswers.length === 0) {
    const remedy = 'List a second right answer in "rightAnswers", or tests may copy the first.';
    throw folder.error('rightAnswers', remedy);
  }
  if (rightAnswers.some(({ choice }) => !choice)) {
    throw folder.error('rightAnswers', 'Give each right answer the "choice" in which it differs.');
  }
  if (Object.keys(mistakes).length === 0)
    throw folder.error('mistakes', 'Name a mistake to catch.');
  return {
    rightAnswers: [
      { code: codeOf('The subject', 'subject', {}) },
      ...rightAnswers.map(({ choice, ...variant }) => ({
        choice: choice.replace(/\s+/g, ' '),
        code: codeOf('This right answer', choice, variant),
      })),
    ],
    mistakes: Object.entries(mistakes).map(([name, mistake]) => {
      const what = `The mistake "${name}"`;
      if (!mistake.hint) throw folder.error(name, `${what} has no "hint". Add one.`);
      const forms = formsOf(folder, name, mistake).map((form) => codeOf(what, name, form));
      return { name, hint: mistake.hint, forms };
    }),
  };
}
