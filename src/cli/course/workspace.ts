import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { LENT } from '#lib/course/folders.ts';
import { InputError, quote } from '#lib/text/input-error.ts';
import manifest from '#package.json' with { type: 'json' };
import { PACKAGE } from '../package.ts';
import { mirror } from './mirror.ts';

const ENGINE = ['src', 'package.json', 'svelte.config.js', 'tsconfig.json', 'vite.config.ts'];

/** A SvelteKit project in which a course is built. */
export interface Workspace {
  /** The author's own folder. */
  readonly course: string;
  /** Brings in what the author has changed since. */
  update(): void;
}

/**
 * SvelteKit builds the project that it stands in, and takes anything under `node_modules` for
 * finished code. So the engine and the course are copied together into the course's `.faceup/`,
 * and this process moves there. Paths in messages are then the author's own: `content/…`.
 */
export function enterWorkspace(folder: string, forTeachers = false): Workspace {
  process.env.FACEUP_FOR = forTeachers ? 'teachers' : 'students';
  const course = resolve(folder);
  if (!fs.existsSync(join(course, 'content/course.config.ts'))) {
    const remedy = 'Run this in a course’s top folder, name one, or make one with faceup new.';
    throw new InputError(`${quote(course)} has no content/course.config.ts. ${remedy}`);
  }
  if (fs.realpathSync(course) === fs.realpathSync(PACKAGE)) {
    process.chdir(course);
    return { course, update() {} };
  }
  if (fs.existsSync(join(course, 'content', LENT))) {
    throw new InputError(`content/${LENT} is where borrowed chapters go. Rename your own folder.`);
  }
  const root = join(course, '.faceup');
  fs.mkdirSync(root, { recursive: true });
  process.chdir(root);
  fs.writeFileSync('.gitignore', '*\n');
  for (const name of ENGINE) mirror([join(PACKAGE, name)], name);
  for (const name of Object.keys(manifest.dependencies)) link(name);
  const update = (): void => {
    mirror([join(course, 'content')], 'content', LENT);
    mirror([join(PACKAGE, 'static'), join(course, 'static')], 'static');
  };
  update();
  mirror([join(PACKAGE, 'content')], join('content', LENT));
  return { course, update };
}

/** The package's own version of a dependency, wherever npm has put it. */
function link(name: string): void {
  const folders = createRequire(join(PACKAGE, 'package.json')).resolve.paths(name)!;
  const installed = folders.map((parent) => join(parent, name)).find(fs.existsSync);
  if (!installed) throw new InputError(`The package ${name} is missing. Run npm install.`);
  const path = join('node_modules', name);
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.rmSync(path, { force: true });
  fs.symlinkSync(fs.realpathSync(installed), path, 'junction');
}
