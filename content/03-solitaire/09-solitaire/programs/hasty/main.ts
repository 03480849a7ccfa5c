import type { Pile } from '#lib/games/solitaire/pile.ts';
import { lay } from '#lib/games/solitaire/position.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';

function hasty(source: Pile, target: Pile): void {
  const card = source.takeTop();
  if (target.whyNotTake(card) !== null) return;
  target.add(card);
}

function careful(source: Pile, target: Pile): void {
  const card = source.top();
  if (target.whyNotTake(card) !== null) return;
  source.takeTop();
  target.add(card);
}

const left = lay(new Tableau(), '8S 7D');
const right = lay(new Tableau(), 'QC');
const count = (): number => left.list().length + right.list().length;

careful(left, right);
console.log('After careful:', count(), 'cards');
hasty(left, right);
console.log('After hasty:', count(), 'cards');
