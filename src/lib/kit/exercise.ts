export type * from '#lib/notebook/exercises/spec.ts';
