import { cardsFrom } from '#lib/games/solitaire/position.ts';
import {
  expectEqual,
  expectTrue,
  show,
  test,
} from '#lib/notebook/harness/kit.ts';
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
    for (const card of pileData(cards, isSpread).splice(0)) {
      Reflect.set(card, 'faceUp', false);
    }
  }
  const isWhole =
    cards.length === 2 && cards.every((card) => card.faceUp);
  expectTrue(isWhole, 'The game’s own pile has changed.');
});
