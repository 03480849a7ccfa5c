import {
  moveCards,
  whyNotMove,
} from '#lib/games/solitaire/move-cards.ts';
import { lay } from '#lib/games/solitaire/position.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';

const left = lay(new Tableau(), 'ks 9H 8S 7D');
const right = lay(new Tableau(), '9D');

const refusal = whyNotMove(left, right);
const moved = refusal === null ? moveCards(left, right) : [];
console.log('Cards moved:', moved.length);
