import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { CONTENT } from '#lib/course/config.ts';
import { edited } from '#lib/course/edits.ts';
import { filesBelow, mistakeAt } from '#lib/course/files.ts';
import { courseFiles } from '#lib/course/folders.ts';
import { runModule } from '#lib/course/run-module.ts';
import type { ChapterPlace } from '#lib/course/tags/resolver.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { PRIVATE_TESTS } from '#lib/notebook/exercises/private-tests.ts';
import { FINDERS } from '#lib/notebook/projects/advice/advise.ts';
import { FOLDERS, MAIN } from '#lib/notebook/projects/project.ts';
import type { Design, Edits, ProjectSpec } from '#lib/notebook/projects/spec.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { type Mistake, noSuch, placed } from '#lib/text/mistake.ts';

const SPEC = /(?:^|\/)(?:\d+-)?([^/]+)\/projects\/([^/]+)\/project\.ts$/;
const GUIDE = 'See docs/authoring/projects.md.';

/** A project's folder, as its author wrote it. */
export class ProjectFolder {
  readonly id: string;
  readonly name: string;
  #spec: ProjectSpec | undefined;
  /** The paths of the files that have been read. */
  readonly used = new Set<string>();

  /** `specPath` is `content/…/projects/NAME/project.ts`. */
  constructor(readonly specPath: string) {
    const [, chapter, name] = SPEC.exec(specPath)!;
    [this.id, this.name] = [`${chapter}/${name}`, name];
  }

  get spec(): ProjectSpec {
    try {
      return (this.#spec ??= this.#readSpec());
    } catch (error) {
      throw placed(error, this.specPath, 1);
    }
  }

  get chapter(): ChapterPlace {
    return { slug: this.id.split('/')[0], folder: posix.join(this.specPath, '../../..') };
  }

  /** The project's own code, which imports the learner's where the author's imports the model. */
  get files(): Files {
    const names = FOLDERS.flatMap((folder) => this.namesIn(folder, '.ts'));
    const moved = (name: string): string => this.read(name).replace(/(?<=['"/]\.\.\/)model\//g, '');
    return Object.fromEntries(names.map((name) => [name, moved(name)]));
  }

  get hasPrivateTests(): boolean {
    return existsSync(this.path(PRIVATE_TESTS));
  }

  /** With the imports that they need once they lie among the milestones. */
  get privateTests(): string {
    return this.read(PRIVATE_TESTS).replace(/(?<=(?:from|import)\s*['"])\.\/(model\/)?/g, '../');
  }

  /** The files that give the answer away: every design, poor ones too. */
  get answerFiles(): string[] {
    const shown = Object.values(this.spec.advice).flatMap(({ shownBy }) => shownBy);
    const designs = new Set(['model', 'other', ...shown.flatMap(({ folder }) => folder ?? [])]);
    return [...designs].flatMap((design) => this.namesIn(design, '.ts'));
  }

  path(name: string): string {
    return posix.join(this.specPath, '..', name);
  }

  /** In the order of their numbers. */
  namesIn(folder: string, ending: string): string[] {
    if (!existsSync(this.path(folder))) return [];
    return filesBelow(this.path(folder).replace(/\/$/, ''))
      .filter((path) => path.endsWith(ending))
      .map((path) => posix.relative(this.path('.'), path))
      .sort(new Intl.Collator('en', { numeric: true }).compare);
  }

  read(name: string): string {
    const text = readFromDisk(this.path(name));
    this.used.add(this.path(name));
    if (text === undefined) throw this.error(name, `There is no ${name}. ${GUIDE}`);
    return text;
  }

  /** A fault in project.ts, on the line that has this text. */
  error(at: string, message: string): Mistake {
    return mistakeAt(this.specPath, at, message);
  }

  /** A design's files, as a learner would have them. */
  design({ folder = 'model', edit = {} }: Design): Files {
    const names = new Set([`${folder}/${MAIN}`, ...this.namesIn(folder, '.ts')]);
    const files = [...names].map((name) => [
      name.slice(folder.length + 1),
      this.read(name).replace(/(?<=['"])\.\.\/given\//g, './given/'),
    ]);
    return this.edit(Object.fromEntries(files), edit);
  }

  edit(files: Files, edits: Edits): Files {
    const stray = Object.keys(edits).find((name) => !(name in files));
    if (stray) throw this.error(stray, noSuch('file to edit called', stray, Object.keys(files)));
    const kept = Object.entries(files).filter(([name]) => edits[name] !== null);
    return Object.fromEntries(
      kept.map(([name, text]) => [
        name,
        edited(text, edits[name] ?? {}, (old, count) =>
          this.error(
            old,
            `${name} has "${old}" ${count} times. Quote text that it has exactly once.`,
          ),
        ),
      ]),
    );
  }

  #readSpec(): ProjectSpec {
    this.read('project.ts');
    const spec = runModule(this.specPath).project as ProjectSpec | undefined;
    const missing = (['title', 'questions', 'advice'] as const).find((name) => !spec?.[name]);
    if (missing) throw this.error('export', `Export a \`project\` that has "${missing}". ${GUIDE}`);
    for (const { sign } of Object.values(spec!.advice)) {
      if (Object.hasOwn(FINDERS, sign.kind)) continue;
      throw this.error(sign.kind, noSuch('kind of sign called', sign.kind, Object.keys(FINDERS)));
    }
    return spec!;
  }
}

/** The projects of the whole course, or of one chapter's folder. */
export function projectFolders(root = CONTENT): ProjectFolder[] {
  return courseFiles(root)
    .filter((path) => SPEC.test(path))
    .map((path) => new ProjectFolder(path));
}
