import { newGame } from '#lib/games/war/new-game.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { play } from '#lib/games/war/play.ts';
import { measuring, Meter } from 'faceup/lab';
import { sizesFor, someCards, twoHands } from './jobs.ts';

export const main = measuring((settings, tally, stepsSoFar) => {
  const meter = new Meter(stepsSoFar);
  meter.watch(Pile, [
    'takeTop',
    'putOnTop',
    'putAtBottom',
    'isEmpty',
    'shuffle',
  ]);

  function count(size: number, job: () => void): void {
    const { steps, moved } = meter.workOf(job);
    tally.add(`steps ${size}`, steps);
    tally.add(`moved ${size}`, moved);
  }

  function empty(size: number): void {
    const pile = Pile.of(someCards(size));
    count(size, () => {
      while (!pile.isEmpty()) pile.takeTop();
    });
    tally.add(`turns ${size}`, size);
  }

  function playWar(size: number): void {
    const seed = Number(settings.seed);
    const game = newGame({ seed, hands: twoHands(size, seed) });
    count(size, () => play(game, () => {}));
    tally.add(`turns ${size}`, game.round);
  }

  tally.each(
    sizesFor(settings),
    settings.job === 'war' ? playWar : empty,
  );
});
