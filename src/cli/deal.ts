import type { Command } from 'commander';
import { codes } from '#lib/cards/notation.ts';
import { GameRule } from '#lib/games/dealing/game-rule.ts';
import * as report from '#lib/games/dealing/report.ts';
import { scaledPicker } from '#lib/random/pickers.ts';
import { freshSeed } from '#lib/random/seed.ts';
import { type GameOptions, jsonOption, seedOption } from './options.ts';
import { type Output, print } from './output.ts';

export function addDeal(program: Command): void {
  program
    .command('deal')
    .description('deal and print four hands')
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(({ seed = freshSeed(), json }: GameOptions) => print(deal(seed), json));
}

export function deal(seed: number): Output {
  const game = new GameRule(scaledPicker(seed));
  game.makeCards();
  game.weighCards();
  while (!game.isShuffled()) game.sortOnePass();
  const deck = codes(game.deck);
  const weights = game.deck.map((card) => game.weights.get(card));
  const hands: string[][] = [];
  const lines = [`Seed ${seed}`];
  do {
    game.nextPlayer();
    game.dealHand();
    game.player.sortHand();
    hands.push(codes(game.player.hand));
    lines.push(report.hand(game));
  } while (!game.isLastPlayer());
  return { data: { seed, deck, weights, hands }, lines };
}
