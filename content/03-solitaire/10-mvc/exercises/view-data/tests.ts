import {
  cardFrom,
  cardsFrom,
  faceUp,
} from '#lib/games/solitaire/position.ts';
import {
  anyOf,
  expectEqual,
  expectTrue,
  show,
  test,
  testInputs,
  testModel,
} from 'faceup/card-tests';
import { anyColumn } from '../../../08-inheritance/any-column.ts';
import { pileData } from './solution.ts';

const dataOf = (
  cards: string,
  isSpread: boolean,
): ReturnType<typeof pileData> =>
  pileData(show('Pile', cardsFrom(cards)), isSpread);

test('A spread pile gives every card, bottom first', () => {
  expectEqual('The data', dataOf('5H 4C', true), cardsFrom('5H 4C'));
});

test('Any other gives only its top card', () => {
  expectEqual('The data', dataOf('6C AD 2H', false), cardsFrom('2H'));
});

test('An empty pile gives nothing', () => {
  expectEqual('A spread pile’s data', dataOf('', true), []);
  expectEqual('Another pile’s data', dataOf('', false), []);
});

test('Each card says which way up it lies', () => {
  const facings = dataOf('jc 2S', true).map((card) => card.faceUp);
  expectEqual('Each faceUp', facings, [false, true]);
});

test('A face-down card says nothing else', () => {
  const data = [...dataOf('jc', true), ...dataOf('jc', false)];
  expectEqual('How many cards there are', data.length, 2);
  const sent = JSON.stringify(data);
  expectTrue(
    !/11|clubs/.test(sent),
    'The data gives the hidden card away.',
  );
});

test('A view that scribbles on its data cannot hurt the game', () => {
  const cards = show('Pile', cardsFrom('5H 4C'));
  for (const isSpread of [true, false]) {
    const before = cards.length;
    const data = pileData(cards, isSpread);
    expectEqual(
      'The pile’s size, once described',
      cards.length,
      before,
    );
    for (const card of data.splice(0)) {
      Reflect.set(card, 'faceUp', false);
    }
  }
  const isWhole =
    cards.length === 2 && cards.every((card) => card.faceUp);
  expectTrue(isWhole, 'The game’s own pile has changed.');
});

const anyTable = { pile: anyColumn(), isSpread: anyOf(true, false) };

testModel('Any pile is described, and left as it is', anyTable, {
  answer: ({ pile, isSpread }) =>
    pileData(show('Pile', pile), isSpread).map(
      (card) => card.faceUp && [card.rank, card.suit],
    ),
  model: ({ pile, isSpread }) =>
    pile
      .slice(isSpread ? 0 : -1)
      .map((card) => card.faceUp && [card.rank, card.suit]),
});

testInputs(
  'The data is the same whatever the unseen cards are',
  anyTable,
  ({ pile, isSpread }) => {
    const swapped = pile.map((card, at) => {
      if (!card.faceUp) return cardFrom('2c');
      return isSpread || at === pile.length - 1
        ? faceUp(card)
        : cardFrom('2C');
    });
    expectEqual(
      'The data, against that for other unseen cards',
      JSON.stringify(pileData(pile, isSpread)),
      JSON.stringify(pileData(swapped, isSpread)),
    );
  },
);

function isPlain(value: unknown): boolean {
  if (typeof value !== 'object' || value === null)
    return typeof value !== 'function';
  const kinds = [Object.prototype, Array.prototype, null];
  return (
    kinds.includes(Object.getPrototypeOf(value)) &&
    Object.values(Object.getOwnPropertyDescriptors(value)).every(
      (field) => isPlain(field.get ?? field.set ?? field.value),
    )
  );
}

testInputs(
  'The data is plain objects, all the way down',
  anyTable,
  ({ pile, isSpread }) => {
    const data: object = pileData(pile, isSpread);
    expectTrue(
      isPlain(data),
      'The data holds a card object, or a function.',
    );
    expectTrue(
      data !== pile,
      'The data is the game’s own array, so the view could put a card in it.',
    );
  },
);
