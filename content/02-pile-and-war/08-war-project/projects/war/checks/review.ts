import { Card } from '../given/card.ts';
import { seeded } from '../given/pick.ts';
import { newGame } from '../model/main.ts';

const hands = [
  [5, 9, 2, 3, 12].map((rank) => new Card(rank, 'clubs')),
  [4, 9, 6, 7, 8].map((rank) => new Card(rank, 'hearts')),
];
const game = newGame(hands, seeded(7), 2);
while (!game.isOver()) game.playRound();
