export type { AssignmentSpec } from '#lib/course/assignments/assignment.ts';
export type { CourseConfig, Plugin } from '#lib/course/config.ts';
export type { Resolver } from '#lib/course/tags/resolver.ts';
export type { PaneProps } from '#lib/debugger/panes/props.ts';
export type { Views } from '#lib/debugger/plugin-views.ts';
