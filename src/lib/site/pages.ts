import { pages } from 'virtual:course/site';
import type { Pathname } from '$app/types';

/** The site's own pages, by their addresses from its top. */
export interface Page {
  readonly path: Pathname;
  readonly title: string;
}

export interface Tool extends Page {
  readonly does: string;
  readonly mark?: string;
}

export const LEARNING: readonly Page[] = [
  { path: '/', title: 'Course' },
  { path: '/glossary/', title: 'Glossary' },
  { path: '/playground/', title: 'Playground' },
  { path: '/progress/', title: 'Progress' },
];

const added = pages as readonly Tool[];

export const FEATURED = added.filter(({ mark }) => mark);

export const TOOLS: readonly Tool[] = [
  { path: '/playground/', title: 'Playground', does: 'Step through any TypeScript of your own.' },
  ...added.filter(({ mark }) => !mark),
  { path: '/progress/', title: 'Progress', does: 'Where a student saves work and hands it in.' },
  { path: '/marking/', title: 'Mark hand-ins', does: 'Test a whole class again, in your browser.' },
  { path: '/offline/', title: 'Keep offline', does: 'The whole course, with no network.' },
];
