import type { Exhibit } from '#lib/debugger/exhibit.ts';
import type { Files, Prepared } from '#lib/editor/prepared.ts';
import type { Program } from '#lib/trace/program.ts';
import type { Choice, Lab } from './lab.ts';

/** A program compiled when the site was built, to be run and not recorded. */
export interface Task {
  readonly program: Program;
  /** Those of its files that the page's compiler does not know. */
  readonly files: Files;
}

type Load<Value> = () => Promise<{ readonly default: Value }>;

/** One program on the course's own code, and on each stand-in by its `file`. */
interface Versions<Own, Other> {
  readonly own: Load<Own>;
  readonly others: Readonly<Record<string, Load<Other>>>;
}

/** A lab as the build leaves it. Its programs load on demand. */
export interface Kit {
  readonly lab: Lab;
  /** `content/01-dealing/03-shuffling/labs/paths` */
  readonly folder: string;
  readonly measure: Versions<Task, Task>;
  readonly programs: Readonly<Record<string, Versions<Exhibit, Prepared>>>;
}

const IN_A_CHAPTER = /(?:^|\/)(?:\d+-)?([^/]+)\/labs\/([^/]+)(?:\/lab\.ts)?$/;

/** A lab's chapter and name, from its folder or its `lab.ts`. */
export function labAddress(path: string): { chapter: string; name: string } {
  const [, chapter, name] = IN_A_CHAPTER.exec(path)!;
  return { chapter, name };
}

/** The id of a choice's exercise: `chapter/name`. */
export function exerciseOf(folder: string, exercise: string): string {
  return exercise.includes('/') ? exercise : `${labAddress(folder).chapter}/${exercise}`;
}

/** The file that an import from `folder` means. */
export function pathFrom(folder: string, specifier: string): string {
  if (!specifier.startsWith('.')) return specifier;
  return decodeURI(new URL(specifier, `file:///${folder}/`).pathname.slice(1));
}

/** The overlay that makes the file at `path` stand in for the one that a lab replaces. */
export function substitution(
  { lab, folder }: { lab: Pick<Lab, 'replaces'>; folder: string },
  path: string,
  { exports }: Choice,
): Files {
  const replaced = pathFrom(folder, lab.replaces!);
  const root = '../'.repeat(replaced.split('/').length - 1);
  const names = Object.entries(exports ?? {}).map(([ours, theirs]) => `${theirs} as ${ours}`);
  const exported = exports ? `{ ${names.join(', ')} }` : '*';
  return { [replaced]: `export ${exported} from '${root}${path}';\n` };
}

/** The page's compiler knows the course's library, but not a lab's files or their tools. */
export function labFiles(files: Program['files']): Files {
  const own = files.filter(({ path }) => /^(?!#lib\/)|^#lib\/(notebook|kit)\//.test(path));
  return Object.fromEntries(own.map(({ path, text }) => [path, text]));
}
