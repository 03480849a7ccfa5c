import { Foundation } from '#lib/games/solitaire/foundation.ts';
import { cardFrom } from '#lib/games/solitaire/position.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';
import { Waste } from '#lib/games/solitaire/waste.ts';

export const waste = new Waste();
export const foundation = new Foundation();
export const column = new Tableau();

export const ace = cardFrom('AS');
export const two = cardFrom('2S');
export const king = cardFrom('KH');
