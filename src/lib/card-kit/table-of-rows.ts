import type { Area, Felt, TableLayout } from '#lib/cards/layout.ts';

const ROW_HEIGHT = 2;

function felt(piles: number, across: number, pileWidth: number): Felt {
  const [width, rows] = [across * pileWidth, Math.ceil(piles / across)];
  const areas = Array.from({ length: piles }, (_, index): Area => {
    const [column, row] = [index % across, Math.floor(index / across)];
    return [0.2 + column * pileWidth, 0.15 + row * ROW_HEIGHT, pileWidth - 0.4, 1.8];
  });
  const loose: Area = [0.4, rows * ROW_HEIGHT + 0.3, width - 0.8, 1.4];
  return { width, height: (rows + 1) * ROW_HEIGHT + 0.1, areas, loose };
}

/** A table with a row for each field of the program's `table` variable. */
export function tableOfRows(names: readonly string[]): TableLayout {
  return {
    piles: names.map((name) => ({ name, path: ['table', name], spread: 'row' })),
    felts: [
      felt(names.length, names.length > 1 ? 2 : 1, names.length > 1 ? 5 : 9),
      felt(names.length, 1, 6),
    ],
  };
}
