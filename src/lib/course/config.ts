import * as v from 'valibot';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import type { AssignmentSpec } from './assignments/assignment.ts';
import { mistakeAt } from './files.ts';
import { untilChanged } from './memory.ts';
import { noSuch } from '#lib/text/mistake.ts';
import { runModule } from './run-module.ts';
import type { Resolver } from './tags/resolver.ts';
import type { Language } from './terms.ts';

export const CONTENT = 'content';

/** What `content/course.config.ts` exports as `course`. */
export interface CourseConfig {
  /** In the header, and after every page's title. */
  readonly title: string;
  /** Follows the title on the home page's tab. */
  readonly tagline?: string;
  /** A paragraph above the contents, on who the course is for. */
  readonly audience?: string;
  /** The language of the lessons, as in `<html lang>`. By default, `en`. */
  readonly language?: string;
  readonly plugins?: readonly Plugin[];
  /** Chapters that a plug-in lends, each as the folder that it would have: `01-start/02-war`. */
  readonly borrow?: readonly string[];
  /** The addresses of chapters that are not built. Links to them become plain text. */
  readonly leaveOut?: readonly string[];
  /** Homework, by a name that hand-ins carry, such as `week-1`. */
  readonly assignments?: Readonly<Record<string, AssignmentSpec>>;
  /** The playground's menu: titles, by their folders in `content/playground/`. */
  readonly examples?: Readonly<Record<string, string>>;
  /** Other languages that terms are given in, and the heading and paragraph above their table. */
  readonly glossary?: {
    readonly languages: readonly Language[];
    readonly title?: string;
    readonly note?: string;
  };
}

/** Adds to the engine. Each path is `#lib/…` or `content/…`. */
export interface Plugin {
  readonly tags?: Readonly<Record<string, Resolver>>;
  /** A module that exports `views: Views`. */
  readonly views?: string;
  /** A module that exports `kit: QuestionKit`, with which the build checks a `BeTheComputer`. */
  readonly questions?: string;
  /** The titles of the panes that those views draw, by name. */
  readonly panes?: Readonly<Record<string, string>>;
  /** Fields of a set-up that tags take as attributes, besides `seed`. */
  readonly values?: readonly string[];
  /** A folder of programs that any lesson can name. */
  readonly programs?: string;
  /** Files and folders that a learner's code can import. */
  readonly library?: readonly string[];
  /** One of those files, which runs before every cell. */
  readonly prelude?: string;
  /** A folder of parts, whose chapters a course can borrow. */
  readonly chapters?: string;
  readonly pages?: readonly AddedPage[];
}

/** Listed on the home page and in the footer. */
export interface AddedPage {
  readonly path: string;
  readonly title: string;
  readonly does: string;
  /** A character for its tile, which puts it first. */
  readonly mark?: string;
  /** Draws the page, if the site has none at `path` already. */
  readonly component?: string;
}

const text = v.pipe(v.string('Give it as text.'), v.trim(), v.nonEmpty('Give it some text.'));
const listOf = (item: v.GenericSchema): v.GenericSchema =>
  v.optional(v.array(item, 'Give a list.'));
const PLACE = /^\d+-[a-z\d-]+\/\d+-[a-z\d-]+$/;
const BY_NAME = "Give each by a name, as in { 'week-1': { title, due, points } }.";

const FIELDS = {
  title: text,
  tagline: v.optional(text),
  audience: v.optional(text),
  language: v.optional(
    v.pipe(text, v.regex(/^[a-z]{2,3}(-\w+)*$/i, 'Give a tag such as en or nb.')),
  ),
  plugins: listOf(v.object({}, 'List plug-ins that you have imported.')),
  borrow: listOf(v.pipe(text, v.regex(PLACE, 'Give a part and a chapter, as in 01-start/02-war.'))),
  leaveOut: listOf(text),
  assignments: v.optional(
    v.pipe(
      v.custom((all) => !Array.isArray(all), BY_NAME),
      v.record(v.string(), v.object({}, BY_NAME), BY_NAME),
    ),
  ),
  examples: v.optional(v.record(v.string(), text)),
  glossary: v.optional(
    v.object({ languages: v.array(v.object({ code: text, tag: text, name: text })) }),
  ),
};

export const configFile = (root = CONTENT): string => `${root}/course.config.ts`;

const configs = untilChanged((file): CourseConfig => {
  const remedy = "Write `export const course = { title: '…' }` here.";
  const { course } = readFromDisk(file) === undefined ? { course: null } : runModule(file);
  if (!course) throw mistakeAt(file, 'export', remedy);
  const known = Object.keys(FIELDS);
  const unknown = Object.keys(course).find((name) => !known.includes(name));
  if (unknown) throw mistakeAt(file, unknown, noSuch('setting', unknown, known));
  const [issue] = v.safeParse(v.object(FIELDS, 'It is missing. Add it.'), course).issues ?? [];
  if (!issue) return course as CourseConfig;
  const name = `${issue.path?.[0].key}`;
  throw mistakeAt(file, name, `"${name}" cannot be used. ${issue.message}`);
});

/** Throws a `Mistake` if it cannot be used. */
export function configOf(root = CONTENT): CourseConfig {
  return configs(configFile(root));
}

type Each<Value> = Value extends readonly (infer Item)[] ? Item : Value;

/** What all of the course's plug-ins give for one thing, as one list. */
export function fromPlugins<Key extends keyof Plugin>(
  key: Key,
  root = CONTENT,
): Each<NonNullable<Plugin[Key]>>[] {
  return (configOf(root).plugins ?? []).flatMap<unknown>((plugin) => plugin[key] ?? []) as never;
}

export function addedPanes(): Record<string, string> {
  return Object.assign({}, ...fromPlugins('panes'));
}
