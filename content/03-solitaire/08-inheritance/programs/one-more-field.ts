import { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

const queen = new SolitaireCard(12, 'hearts');
queen.turn();
console.log(queen.faceUp, queen.isRed());
