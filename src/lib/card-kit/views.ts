import type { Views } from '#lib/debugger/plugin-views.ts';
import { pileSize } from '#lib/table/places.ts';
import { Lazy } from '#lib/ui/lazy.svelte.ts';
import { Player } from './play/player.svelte.ts';
import Hands from './printing/Hands.svelte';
import PrintedCards from './printing/PrintedCards.svelte';
import { cardDeeds } from './reading/card-deeds.ts';
import { faceOf } from './reading/card-face.ts';
import { pileOf, wordsFor } from './reading/card-words.ts';
import { gameIn } from './scenes.ts';
import { tableOfRows } from './table-of-rows.ts';
import TablePane from './TablePane.svelte';

export const views: Views = {
  faceOf,
  wordsFor,
  Printed: PrintedCards,
  Rows: Hands,
  panes: { table: TablePane, card: new Lazy(() => import('./CardPane.svelte')) },
  questions: () => import('./questions/views.ts'),
  hasPane: (_, setup) => !!setup?.table,
  table: {
    revealLabel: 'Show the faces of face-down cards',
    deedsOf: cardDeeds,
    placeOf: pileOf,
    countOf({ exhibit, recording }, step) {
      const { plot, table } = gameIn(exhibit.setup);
      return plot!.piles.reduce((sum, pile) => sum + pileSize(recording, table!, pile, step), 0);
    },
    isCrowded: (setup) => gameIn(setup).table!.piles.some(({ spread }) => spread === 'blocks'),
    ofRows: tableOfRows,
    playerFor: (cursor, replay) =>
      new Player(cursor, gameIn(cursor.run.exhibit.setup).play!, replay),
  },
};
