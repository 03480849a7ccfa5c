import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { CONTENT } from '#lib/course/config.ts';
import { edited } from '#lib/course/edits.ts';
import { courseFiles } from '#lib/course/folders.ts';
import { type Mistake, placed } from '#lib/text/mistake.ts';
import type { ChapterPlace } from '#lib/course/tags/resolver.ts';
import { runModule } from '#lib/course/run-module.ts';
import { highlight } from '#lib/editor/highlight.ts';
import {
  beside,
  exerciseId,
  type Heading,
  type Listing,
} from '#lib/notebook/exercises/exercise.ts';
import { PRIVATE_TESTS } from '#lib/notebook/exercises/private-tests.ts';
import type { ExerciseSpec, Variant, WriteTestsSpec } from '#lib/notebook/exercises/spec.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { mistakeAt } from '#lib/course/files.ts';

const LAYOUT = 'An exercise has exercise.ts, starter.ts, solution.ts, other.ts and tests.ts.';
const TESTS_LAYOUT = 'A <WriteTests> has exercise.ts, starter.ts, solution.ts and its subject.';

/** An exercise's folder, as its author wrote it. */
export class Folder {
  readonly id: string;
  readonly name: string;
  #spec: ExerciseSpec | undefined;
  /** The paths of the files that have been read. */
  readonly used = new Set<string>();

  /** `specPath` is `content/…/exercises/NAME/exercise.ts`. */
  constructor(readonly specPath: string) {
    this.id = exerciseId(specPath);
    this.name = this.id.split('/')[1];
  }

  get spec(): ExerciseSpec {
    try {
      return (this.#spec ??= this.#readSpec());
    } catch (error) {
      throw placed(error, this.specPath, 1);
    }
  }

  /** Its spec, if the learner writes tests here. */
  get writeTests(): WriteTestsSpec | null {
    return 'subject' in this.spec ? (this.spec as unknown as WriteTestsSpec) : null;
  }

  get chapter(): ChapterPlace {
    return { slug: this.id.split('/')[0], folder: posix.join(this.specPath, '../../..') };
  }

  get heading(): Heading {
    const { title, task } = this.spec;
    return { id: this.id, title, task, starter: this.listing('starter.ts') };
  }

  get hasPrivateTests(): boolean {
    return existsSync(this.path(PRIVATE_TESTS));
  }

  /** The files that give the answer away. */
  get answerFiles(): string[] {
    if (this.writeTests) return ['solution.ts'];
    const variants = Object.values(this.spec.mistakes).flatMap((one) => [one, ...(one.also ?? [])]);
    const wrong = variants.flatMap(({ file = 'solution.ts' }) =>
      file === 'starter.ts' ? [] : file,
    );
    return ['solution.ts', 'other.ts', ...wrong];
  }

  listing(name: string): Listing {
    const text = this.read(name);
    return { text, colouring: highlight(text) };
  }

  path(name: string): string {
    return beside(this.specPath, name);
  }

  read(name: string): string {
    const path = posix.normalize(this.path(name));
    const text = readFromDisk(path);
    this.used.add(path);
    if (text !== undefined) return text;
    const layout = this.#spec && this.writeTests ? TESTS_LAYOUT : LAYOUT;
    throw this.error(name, `There is no ${name}. ${layout}`);
  }

  /** A fault in exercise.ts, on the line that has this text. */
  error(at: string, message: string): Mistake {
    return mistakeAt(this.specPath, at, message);
  }

  /** The code of each way to make a mistake. */
  versionsOf(name: string): string[] {
    const mistake = this.spec.mistakes[name];
    return [mistake, ...(mistake.also ?? [])].map((variant) =>
      this.edited(`The mistake "${name}"`, name, variant),
    );
  }

  /** A variant's code. A fault in it is told of `what`, on the line of exercise.ts that has `at`. */
  edited(what: string, at: string, { file = 'solution.ts', edit = {} }: Variant): string {
    return edited(this.read(file), edit, (old, count) => {
      const found = `${what} edits "${old}", which ${file} has ${count} times.`;
      return this.error(at, `${found} Quote text that it has exactly once.`);
    });
  }

  #readSpec(): ExerciseSpec {
    this.read('exercise.ts');
    const spec = runModule(this.specPath).exercise as ExerciseSpec | null;
    if (!spec)
      throw this.error('export', 'Export an `exercise` with a title, a task, hints and mistakes.');
    const missing = (['title', 'task', 'hints', 'mistakes'] as const).find((name) => !spec[name]);
    if (!missing) return spec;
    throw this.error('export', `This exercise has no "${missing}". Add it, or mend its spelling.`);
  }
}

/** The exercises of the whole course, or of one chapter's folder. */
export function exerciseFolders(root = CONTENT): Folder[] {
  const specs = courseFiles(root).filter((path) => /\/exercises\/[^/]+\/exercise\.ts$/.test(path));
  return specs.map((path) => new Folder(path));
}
