import { moveCards } from '#lib/games/solitaire/move-cards.ts';
import { anyColumns } from './any-columns.ts';

const [left, right] = anyColumns();
moveCards(left, right);
