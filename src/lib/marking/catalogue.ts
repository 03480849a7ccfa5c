import exercises from 'virtual:course/exercises';
import projects from 'virtual:course/projects';
import type { Marked } from './marked.ts';

/** All that can be marked, by id. */
export const catalogue = new Map<string, () => Promise<Marked>>([...exercises, ...projects]);
