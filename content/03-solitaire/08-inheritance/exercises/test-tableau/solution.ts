import { cardFrom, lay } from '#lib/games/solitaire/position.ts';
import { expectEqual, test } from 'faceup/card-tests';
import { Tableau } from './tableau.ts';

function takes(laid: string, offered: string): boolean {
  const column = lay(new Tableau(), laid);
  return column.whyNotTake(cardFrom(offered)) === null;
}

test('An empty column takes only a king', () => {
  expectEqual('It takes K♠', takes('', 'KS'), true);
  expectEqual('It takes Q♠', takes('', 'QS'), false);
});

test('The card must be one rank lower', () => {
  expectEqual('8♥ takes 7♣', takes('8H', '7C'), true);
  expectEqual('8♥ takes 6♣', takes('8H', '6C'), false);
});

test('The colour must change', () => {
  expectEqual('8♥ takes 7♦', takes('8H', '7D'), false);
});

test('Nothing goes on a face-down card', () => {
  expectEqual('A hidden 8♥ takes 7♣', takes('8h', '7C'), false);
});

test('Asking changes nothing', () => {
  const column = lay(new Tableau(), '9S 8H');
  const before = column.list();
  column.whyNotTake(cardFrom('7C'));
  expectEqual('The column afterwards', column.list(), before);
});
