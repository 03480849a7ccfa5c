import { Controller } from '#lib/games/solitaire/controller.ts';
import { App } from '../app/app.ts';

const controller = new Controller(new App(1));

// The stock.
controller.click(0);

// 2♠, then 5♣.
controller.click(7);
controller.click(9);

// 4♣, then 5♥.
controller.click(10);
controller.click(6);
