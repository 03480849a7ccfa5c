import type { CompileOptions } from '#lib/trace/compile/compile.ts';

/** The generator, card notation and test harnesses would only be noise to step through. */
const UNRECORDED = /^#lib\/(random\/|notebook\/|cards\/(notation|parse)\.ts$)/;

/** How every program in the course is compiled. */
export const COURSE_OPTIONS: CompileOptions = { unrecorded: (path) => UNRECORDED.test(path) };
