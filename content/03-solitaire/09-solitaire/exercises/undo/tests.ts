import { cardsFrom } from '#lib/games/solitaire/position.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import {
  expectEqual,
  expectTrue,
  show,
  test,
} from '#lib/notebook/harness/kit.ts';
import { History } from './solution.ts';

type Piles = SolitaireCard[][];

const position = (text: string): Piles =>
  text.split('/').map(cardsFrom);

/** Two piles, and a history that has just saved them. */
function begin(text: string): [Piles, History] {
  const piles = position(text);
  show('Left', piles[0]);
  show('Right', piles[1]);
  const history = new History();
  history.save(piles);
  return [piles, history];
}

function moveOne([left, right]: Piles): void {
  right.push(left.pop()!);
}

test('With no move made, there is nothing to undo', () => {
  expectEqual('undo()', new History().undo(), null);
});

test('A move is undone, once', () => {
  const [piles, history] = begin('4C / 5H');
  moveOne(piles);
  expectEqual('undo()', history.undo(), position('4C / 5H'));
  expectEqual('A second undo()', history.undo(), null);
});

test('A card that was turned up is hidden again', () => {
  const [piles, history] = begin('6d / 5H');
  piles[0][0].turn();
  expectEqual('undo()', history.undo(), position('6d / 5H'));
});

test('Two moves are undone, the later one first', () => {
  const [piles, history] = begin('3D 4C / 5H');
  moveOne(piles);
  history.save(piles);
  moveOne(piles);
  expectEqual('undo()', history.undo(), position('3D / 5H 4C'));
  expectEqual(
    'A second undo()',
    history.undo(),
    position('3D 4C / 5H'),
  );
});

test('The cards that come back can be played with', () => {
  const cards = begin('6d / 5H')[1].undo()?.flat() ?? [];
  expectEqual('How many came back', cards.length, 2);
  expectTrue(
    cards.every((card) => typeof card.turn === 'function'),
    'They have no turn method.',
  );
});
