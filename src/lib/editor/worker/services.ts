import { highlight } from '#lib/editor/highlight.ts';
import { drawClasses, prepare } from '#lib/editor/prepare.ts';
import type { Services } from '#lib/editor/protocol.ts';
import { skeleton } from '#lib/editor/survey/skeleton.ts';
import { survey } from '#lib/editor/survey/survey.ts';
import { COURSE_OPTIONS } from '#lib/sandbox/library.ts';
import { withCalls } from '#lib/trace/compile/bench-calls.ts';
import { compile, compileParts } from '#lib/trace/compile/compile.ts';
import { check, describe, explain, suggest } from './language.ts';
import { overlay } from './texts.ts';

export const services: Services = {
  prepare: (entry, files) => prepare(entry, overlay(files)),
  compile: (entry, files) => compile(entry, overlay(files), COURSE_OPTIONS),
  compileParts,
  withCalls,
  drawClasses,
  survey,
  skeleton,
  colour: highlight,
  check,
  describe,
  suggest,
  explain,
};
