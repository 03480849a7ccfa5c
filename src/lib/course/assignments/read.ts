import * as v from 'valibot';
import { configFile, configOf } from '#lib/course/config.ts';
import { exerciseFolders, Folder } from '#lib/course/exercises/folder.ts';
import { mistakeAt } from '#lib/course/files.ts';
import { untilChanged } from '#lib/course/memory.ts';
import { type ProjectFolder, projectFolders } from '#lib/course/projects/folder.ts';
import { hash } from '#lib/notebook/harness/hash.ts';
import { date, text } from '#lib/progress/envelope.ts';
import { noSuch } from '#lib/text/mistake.ts';
import type { Assignment, AssignmentSpec, Item } from './assignment.ts';

/** `Date.parse` would take 30 February for a day in March. */
const isOnCalendar = (due: string): boolean =>
  !!new Date(due.slice(0, 10)).toJSON()?.startsWith(due.slice(0, 10));

const POINTS = 'needs a number above 0, with at most two decimals, for each exercise';
const points = v.pipe(
  v.number(POINTS),
  v.check((each) => each > 0 && /^\d+(\.\d\d?)?$/.test(String(each)), POINTS),
);

const FIELDS = {
  title: v.pipe(text, v.trim(), v.nonEmpty('is blank')),
  due: v.optional(
    v.pipe(
      text,
      v.check(
        (due) => v.is(date, due) && isOnCalendar(due),
        'is not a date with a time and a zone, like 2030-02-07T16:00+01:00',
      ),
    ),
  ),
  points: v.pipe(v.record(v.string(), points, POINTS), v.minEntries(1, 'names no exercise')),
  showSolutions: v.optional(v.union([v.boolean(), v.array(text)], 'is not true, false or a list')),
  partialCredit: v.optional(v.boolean('is not true or false')),
};

/** Every exercise and project that an assignment can set, by id. */
export function settable(): Map<string, Folder | ProjectFolder> {
  return new Map([...exerciseFolders(), ...projectFolders()].map((folder) => [folder.id, folder]));
}

function checked(id: string, spec: AssignmentSpec): AssignmentSpec {
  const fault = (at: string, remedy: string): Error =>
    mistakeAt(configFile(), at, `In the assignment "${id}": ${remedy}`, id);
  const known = Object.keys(FIELDS);
  const unknown = Object.keys(spec).find((name) => !known.includes(name));
  if (unknown) throw fault(unknown, noSuch('setting', unknown, known));
  const [issue] = v.safeParse(v.object(FIELDS, 'is missing'), spec).issues ?? [];
  const field = `${issue?.path?.[0].key}`;
  if (issue) throw fault(field in spec ? field : id, `"${field}" ${issue.message}.`);
  const [folders, set] = [settable(), Object.keys(spec.points)];
  const absent = set.find((item) => !folders.has(item));
  if (absent) throw fault(absent, noSuch('exercise or project', absent, folders.keys()));
  const stray = Array.isArray(spec.showSolutions)
    ? spec.showSolutions.find((item) => !set.includes(item))
    : undefined;
  if (stray) throw fault('showSolutions', noSuch('solution to show for', stray, set));
  return spec;
}

const specs = untilChanged(() =>
  Object.entries(configOf().assignments ?? {}).map(([id, spec]) => ({ ...checked(id, spec), id })),
);

function itemOf(folder: Folder | ProjectFolder, points: number): Item {
  const { id, spec, hasPrivateTests } = folder;
  const item = { id, title: spec.title, points, hasPrivateTests };
  if (!(folder instanceof Folder)) return { kind: 'project', ...item };
  return { kind: 'exercise', ...item, starter: hash(folder.read('starter.ts')) };
}

/** Throws a `Mistake` if one cannot be used. */
export function readAssignments(): Assignment[] {
  const folders = settable();
  return specs('').map(({ id, title, due, points, partialCredit = true }) => ({
    ...{ id, title, partialCredit },
    due: due === undefined ? undefined : Date.parse(due),
    items: Object.entries(points).map(([item, worth]) => itemOf(folders.get(item)!, worth)),
  }));
}

/** The first assignment that keeps this solution from students, if any does. */
export function withholderOf(item: string): string | undefined {
  return specs('').find(({ points, showSolutions: shown = false }) => {
    const isShown = typeof shown === 'boolean' ? shown : shown.includes(item);
    return Object.hasOwn(points, item) && !isShown;
  })?.id;
}

export function isAssigned(item: string): boolean {
  return specs('').some(({ points }) => Object.hasOwn(points, item));
}
