import { code } from '#lib/cards/notation.ts';
import { cardsFrom } from '#lib/games/solitaire/position.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import {
  anyInteger,
  expectEqual,
  expectTrue,
  show,
  test,
  testCalls,
} from 'faceup/card-tests';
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

test('Two hundred moves are all undone', () => {
  const [piles, history] = begin('4C /');
  for (let moves = 1; moves < 200; moves++) {
    moveOne(piles);
    history.save(piles);
    piles[0].push(piles[1].pop()!);
  }
  let undone = 0;
  while (undone <= 200 && history.undo()) undone++;
  expectEqual('The number undone', undone, 200);
});

/** Saves before each move, and plays on with whatever undo returns. */
class Game {
  piles = position('6d 4C / 2s 9h 5H / KS / / 3c');

  constructor(
    private readonly history: Pick<History, 'save' | 'undo'>,
  ) {}

  move(from: number, to: number): void {
    this.history.save(this.piles);
    this.piles[to].push(...this.piles[from].splice(-1));
  }

  turn(pile: number): void {
    this.history.save(this.piles);
    this.piles[pile].at(-1)?.turn();
  }

  undo(): Piles | null {
    const earlier = this.history.undo();
    this.piles = earlier ?? this.piles;
    return earlier;
  }
}

function inWriting(): Pick<History, 'save' | 'undo'> {
  const texts: string[] = [];
  const write = (pile: SolitaireCard[]): string =>
    pile
      .map((card) =>
        card.faceUp ? code(card) : code(card).toLowerCase(),
      )
      .join(' ');
  return {
    save: (piles) => texts.push(piles.map(write).join('/')),
    undo: () => (texts.length > 0 ? position(texts.pop()!) : null),
  };
}

const anyPile = anyInteger(0, 4);

testCalls('Two games, each with a History, can be played and undone', {
  answer: () => new Game(new History()),
  model: () => new Game(inWriting()),
  commands: { move: [anyPile, anyPile], turn: [anyPile] },
  calls: { undo: [] },
  observers: { 'The piles': (game) => game.piles },
  most: 40,
});
