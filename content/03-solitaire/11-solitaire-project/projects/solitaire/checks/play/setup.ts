import type { GameSetup, TableLayout } from 'faceup/card-kit';
import type { Board, Controls } from '#lib/games/setup.ts';
import { COLUMNS } from '#lib/games/solitaire/places.ts';
import { table } from '#lib/games/solitaire/table.ts';

/** The cell takes the gap between the waste and the foundations. */
function tableFor(hasCell: boolean): TableLayout {
  const piles = [
    ...table.piles,
    ...(hasCell ? [{ name: 'Cell', spread: 'stack' } as const] : []),
  ];
  return {
    piles: piles.map((pile, at) => ({
      ...pile,
      path: ['felt', 'piles', at],
    })),
    felts: table.felts!.map((felt) => ({
      ...felt,
      areas: [...felt.areas, felt.loose].slice(0, piles.length),
    })),
  };
}

/** Every gesture reaches the learner's controller as clicks. */
function control(board: Board, marked: () => number | null): Controls {
  const click = (pile: number): void => board.play(`${pile}`);
  return {
    click,
    drag: (from, to) => {
      const picked = marked();
      const reach =
        picked === from
          ? []
          : picked === null
            ? [from]
            : [picked, from];
      (from === 0 ? [from] : [...reach, to]).forEach(click);
    },
    cancel: () => {},
    turnUncovered: () => {
      const showsBack = (pile: number): boolean =>
        board.cardsIn(pile).at(-1)?.faceUp === false;
      if (marked() === null) COLUMNS.filter(showsBack).forEach(click);
    },
  };
}

export function setupFor(changes: number): Partial<GameSetup> {
  return {
    title: 'Solitaire',
    start: (seed, { moves = '' }) => ({
      input: { seed },
      events: (moves.match(/\d+/g) ?? []).map((pile) => ({
        type: 'click',
        pile: Number(pile),
      })),
    }),
    landmarks: [],
    table: tableFor(changes > 0),
    play: { marked: ['felt', 'marked'], control },
  };
}
