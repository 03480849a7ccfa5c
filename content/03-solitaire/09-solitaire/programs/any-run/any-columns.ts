import { lay } from '#lib/games/solitaire/position.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';

const RUN = ['TS', '9H', '8S', '7D', '6C'];
/** For each card of the run, one that it can lie on. */
const BASES = ['JH', 'TC', '9D', '8C', '7H'];

/** A run, and a column that will take some of it. */
export function anyColumns(): Tableau[] {
  const base = BASES[Math.floor(Math.random() * BASES.length)];
  return [
    lay(new Tableau(), RUN.join(' ')),
    lay(new Tableau(), `ks ${base}`),
  ];
}
