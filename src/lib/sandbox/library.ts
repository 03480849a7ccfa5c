import type { CompileOptions } from '#lib/trace/compile/compile.ts';

/** The generator and the test harness would only be noise to step through. */
const UNRECORDED = /^#lib\/(random|text|notebook|kit)\//;
/** A plug-in’s file, or one of a project’s checks, may say so of itself, on its first line. */
const MARK = '// @unrecorded';

/** How every program in the course is compiled. */
export const COURSE_OPTIONS: CompileOptions = {
  unrecorded: (path, text) =>
    UNRECORDED.test(path) || (/^(#|checks\/)/.test(path) && text.startsWith(MARK)),
};
