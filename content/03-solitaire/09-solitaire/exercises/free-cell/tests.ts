import { Foundation } from '#lib/games/solitaire/foundation.ts';
import { whyNotMove } from '#lib/games/solitaire/move-cards.ts';
import { Pile, type Refusal } from '#lib/games/solitaire/pile.ts';
import { cardsFrom, lay } from '#lib/games/solitaire/position.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';
import {
  expectEqual,
  expectTrue,
  show,
  test,
} from '#lib/notebook/harness/kit.ts';
import { FreeCell, move } from './solution.ts';

const cell = (cards = ''): Pile => lay(new FreeCell(), cards);
const column = (cards: string): Pile => lay(new Tableau(), cards);

function expectMove(source: Pile, target: Pile, after: string): void {
  move(show('Source', source), show('Target', target));
  const [left, right] = after.split('/').map(cardsFrom);
  expectEqual('The target', target.list(), right);
  expectEqual('The source', source.list(), left);
}

test('An empty cell takes a card', () => {
  expectMove(column('9H'), cell(), '/ 9H');
});

test('A full cell takes no other', () => {
  expectMove(column('9H'), cell('2C'), '9H / 2C');
});

test('Of a run, it takes only the top card', () => {
  expectMove(column('9H 8S'), cell(), '9H / 8S');
});

test('It takes no hidden card', () => {
  expectMove(column('9h'), cell(), '9h /');
});

test('Its card may go on to any pile that wants it', () => {
  expectMove(cell('AS'), new Foundation(), '/ AS');
  expectMove(cell('8S'), column('9H'), '/ 9H 8S');
  expectMove(cell('8S'), column('9C'), '8S / 9C');
});

test('Even to a kind of pile that is invented later', () => {
  class Bin extends Pile {
    override whyNotTake(): Refusal {
      return null;
    }
  }
  expectMove(cell('8S'), new Bin(), '/ 8S');
});

test('The cell knows its rules with no help from move', () => {
  const agrees = (held: string): boolean => {
    const allowed = whyNotMove(column('9H'), cell(held)) === null;
    return allowed === move(column('9H'), cell(held));
  };
  expectTrue(
    agrees('') && agrees('2C'),
    'Your move and your cell give different answers.',
  );
});
