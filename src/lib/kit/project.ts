// What a project's files import. See docs/authoring/projects.md.
export { expectLines, printedBy } from '#lib/notebook/harness/printed.ts';
export type { ProjectSpec } from '#lib/notebook/projects/spec.ts';
