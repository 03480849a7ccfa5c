import { newGame } from '#lib/games/war/new-game.ts';
import { play } from '#lib/games/war/play.ts';
import { CHECK_FROM } from '#lib/games/war/statistics.ts';
import { measuring } from 'faceup/lab';
import { FULL_DECK, handsOf } from './decks.ts';
import { switchesOf } from './rules.ts';

export const main = measuring((settings, tally) => {
  const switches = switchesOf(settings);
  // Small decks often go round in circles, so they are checked sooner.
  const checkFrom = settings.deck === FULL_DECK ? CHECK_FROM : 100;
  let tricks = 0;

  function watch(moment: string): void {
    if (moment === 'collecting') tricks++;
  }

  tally.seeds(Number(settings.games), (seed) => {
    const game = newGame({
      seed,
      hands: handsOf(settings.deck, seed),
      ...switches,
    });
    game.shuffle();
    game.deal();
    tricks = 0;
    const result = play(game, watch, checkFrom);
    const length = settings.round === 'trick' ? tricks : game.round;
    tally.add(result === 'endless' ? result : String(length));
    if (game.winner === 0) tally.add('player one');
  });
});
