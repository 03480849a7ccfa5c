import { layOutClasses } from '#lib/diagrams/classes/layout.ts';
import { readClasses } from '#lib/diagrams/classes/read.ts';
import type { ClassLayout } from '#lib/diagrams/classes/shapes.ts';
import { COURSE_OPTIONS } from '#lib/sandbox/library.ts';
import { compile } from '#lib/trace/compile/compile.ts';
import type { ReadFile } from '#lib/trace/compile/imports.ts';
import { recent } from '#lib/trace/compile/recent.ts';
import type { Colouring } from './colouring.ts';
import { highlight } from './highlight.ts';
import type { Files, Prepared } from './prepared.ts';

const [coloured, laidOut] = [recent<Colouring>(), recent<ClassLayout>()];

/**
 * The one way from text to the debugger: the build calls it for lessons, and the editor's worker
 * for learners. Throws a `CompileError` if the program cannot run.
 */
export function prepare(entry: string, read: ReadFile): Prepared {
  const program = compile(entry, read, COURSE_OPTIONS);
  const files = Object.fromEntries(program.files.map(({ path, text }) => [path, text]));
  return {
    program,
    colourings: program.files.map(({ text }) => coloured(text, () => highlight(text))),
    classes: drawClasses(files),
  };
}

export function drawClasses(files: Files): ClassLayout {
  const classes = readClasses(files);
  return laidOut(JSON.stringify(classes), () => layOutClasses(classes));
}
