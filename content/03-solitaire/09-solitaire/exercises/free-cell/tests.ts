import { Foundation } from '#lib/games/solitaire/foundation.ts';
import { whyNotMove } from '#lib/games/solitaire/move-cards.ts';
import { Pile, type Refusal } from '#lib/games/solitaire/pile.ts';
import { cardsFrom, lay } from '#lib/games/solitaire/position.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';
import {
  expectEqual,
  expectTrue,
  show,
  test,
  testCalls,
} from 'faceup/card-tests';
import { anyColumn } from '../../../08-inheritance/any-column.ts';
import { isYes } from '../../../08-inheritance/is-yes.ts';
import { FreeCell, move } from './solution.ts';

const cell = (cards = ''): Pile => lay(new FreeCell(), cards);
const column = (cards: string): Pile => lay(new Tableau(), cards);

class Anywhere extends Pile {
  override whyNotTake(): Refusal {
    return null;
  }
}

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
  expectMove(cell('8S'), new Anywhere(), '/ 8S');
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

test('A card may go from one cell to another', () => {
  expectMove(cell('8S'), cell(), '/ 8S');
});

test('A full cell says why it takes nothing, and an empty one why it gives nothing', () => {
  expectEqual(
    'Whether a full cell takes a card',
    isYes(whyNotMove(column('9H'), cell('2C'))),
    false,
  );
  expectEqual(
    'Whether an empty cell gives one',
    isYes(whyNotMove(cell(), new Anywhere())),
    false,
  );
});

interface Parking {
  park(cards: SolitaireCard[]): SolitaireCard[];
  release(): SolitaireCard[];
  held(): SolitaireCard[];
}

function onYourCell(name: string): Parking {
  const parked = show(name, cell());
  return {
    park(cards) {
      const source = column('');
      for (const card of cards) source.add(card);
      move(source, parked);
      return source.list();
    },
    release() {
      const target = new Anywhere();
      move(parked, target);
      return target.list();
    },
    held: () => parked.list(),
  };
}

function onAnArray(): Parking {
  const held: SolitaireCard[] = [];
  return {
    park(cards) {
      if (held.length === 0 && cards.at(-1)?.faceUp)
        held.push(cards.pop()!);
      return cards;
    },
    release: () => held.splice(0),
    held: () => held,
  };
}

testCalls('Two cells can be used again and again', {
  answer: onYourCell,
  model: onAnArray,
  calls: { park: [anyColumn()], release: [] },
  observers: { 'The cards': (parking) => parking.held() },
  most: 20,
});
