import type { Face, View } from '../given/view.ts';
import { Controller } from './controller.ts';
import { Game } from './game.ts';

export function newGame(deck: Face[]): Game {
  return new Game(deck);
}

export function start(deck: Face[], view: View): Controller {
  return new Controller(newGame(deck), view);
}
