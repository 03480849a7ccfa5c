import { type Command, Option } from 'commander';
import { parseAces, parseTwoHands, type WarInput } from '#lib/games/war/input.ts';
import { STANDARD_RULES } from '#lib/games/war/rules.ts';
import { freshSeed } from '#lib/random/seed.ts';
import { type GameOptions, jsonOption, seedOption, wholeNumber } from './options.ts';
import { print } from './output.ts';
import { warGame } from './war-game.ts';
import { warStatistics } from './war-statistics.ts';

const MOST_GAMES = 10_000_000;

type WarOptions = GameOptions & Omit<WarInput, 'seed'> & { readonly games?: number };

export function addWar(program: Command): void {
  const games = new Option(
    '--games <N>',
    'play N seeds, from --seed or 1 up, and print statistics',
  );
  program
    .command('war')
    .description('play War and print every duel and war')
    .addOption(seedOption())
    .option('--aces <high|low>', 'whether an ace beats a king', parseAces, STANDARD_RULES.aces)
    .option('--hands <cards>', 'two hands, top card first: "2C 3C / 4C 7C"', parseTwoHands)
    .addOption(games.argParser(wholeNumber('--games', 1, MOST_GAMES)))
    .addOption(jsonOption())
    .action(({ seed, games, json, ...rest }: WarOptions) => {
      if (games === undefined) print(warGame({ ...rest, seed: seed ?? freshSeed() }), json);
      else print(warStatistics({ ...rest, seed: seed ?? 1 }, games), json);
    });
}
