import { SvelteMap } from 'svelte/reactivity';

/** What a piece of work is. Its id is `chapter/name`, or a program's name for edits. */
export type WorkKind = 'edit' | 'cell' | 'prediction' | 'exercise' | 'reading' | 'setting';

export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

const work = new SvelteMap<string, Json>();

/** The learner's work. Reading is reactive. A value may come from a file, so check its shape. */
export const progress = {
  get: (kind: WorkKind, id: string): Json | undefined => work.get(`${kind}:${id}`),
  set: (kind: WorkKind, id: string, value: Json): void => void work.set(`${kind}:${id}`, value),
  remove: (kind: WorkKind, id: string): void => void work.delete(`${kind}:${id}`),
};
