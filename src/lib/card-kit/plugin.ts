import type { Plugin } from '#lib/course/config.ts';
import { Cards } from './cards-tag.ts';

/** Cards, the three games and their table, and the chapters that teach with them. */
export const cardKit: Plugin = {
  tags: { Cards },
  views: '#lib/card-kit/views.ts',
  questions: '#lib/card-kit/questions/kit.ts',
  panes: { table: 'Card table', card: 'Ask the card' },
  values: ['hands', 'aces', 'moves'],
  programs: '#lib/games',
  library: [
    ...['#lib/cards', '#lib/games', '#lib/card-kit/tests', '#lib/card-kit/printing'],
    ...['#lib/kit/cards.ts', '#lib/kit/card-tests.ts'],
  ],
  prelude: '#lib/card-kit/printing/print-cards.ts',
  chapters: 'content/faceup',
  pages: [
    {
      path: '/debug/dealing/',
      title: 'Dealing',
      does: 'A shuffle, a sort and four hands.',
      mark: '♣',
    },
    {
      path: '/debug/war/',
      title: 'War',
      does: 'A whole game, from a seed or from typed hands.',
      mark: '♦',
    },
    {
      path: '/debug/solitaire/',
      title: 'Solitaire',
      does: 'Play, and step into any move.',
      mark: '♠',
    },
    {
      path: '/find/',
      title: 'Find a deal',
      does: 'A double war, or a game that fits one lecture.',
      component: '#lib/card-kit/find/FindPage.svelte',
    },
  ],
};
