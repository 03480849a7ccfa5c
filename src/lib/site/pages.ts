import type { Pathname } from '$app/types';

/** The site's own pages, by their addresses from its top. */
export interface Page {
  readonly path: Pathname;
  readonly title: string;
}

export interface Tool extends Page {
  readonly does: string;
}

export const LEARNING: readonly Page[] = [
  { path: '/', title: 'Course' },
  { path: '/glossary/', title: 'Glossary' },
  { path: '/playground/', title: 'Playground' },
  { path: '/progress/', title: 'Progress' },
];

export const GAMES: readonly Tool[] = [
  { path: '/debug/dealing/', title: 'Dealing', does: 'A shuffle, a sort and four hands.' },
  { path: '/debug/war/', title: 'War', does: 'A whole game, from a seed or from typed hands.' },
  { path: '/debug/solitaire/', title: 'Solitaire', does: 'Play, and step into any move.' },
];

export const TOOLS: readonly Tool[] = [
  { path: '/playground/', title: 'Playground', does: 'Step through any TypeScript, cards or not.' },
  { path: '/find/', title: 'Find a deal', does: 'A double war, or a game that fits one lecture.' },
  { path: '/progress/', title: 'Progress', does: 'Where a student saves work and hands it in.' },
  { path: '/marking/', title: 'Mark hand-ins', does: 'Test a whole class again, in your browser.' },
  { path: '/offline/', title: 'Keep offline', does: 'The whole course, with no network.' },
];
