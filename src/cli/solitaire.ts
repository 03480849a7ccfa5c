import type { Command } from 'commander';
import { code } from '#lib/cards/notation.ts';
import { formatMove, type Move, parseMoves } from '#lib/games/solitaire/moves.ts';
import * as report from '#lib/games/solitaire/report.ts';
import { Solitaire } from '#lib/games/solitaire/solitaire.ts';
import { textView } from '#lib/games/solitaire/text-view.ts';
import { viewData } from '#lib/games/solitaire/view-data.ts';
import { remainderPicker } from '#lib/random/pickers.ts';
import { freshSeed } from '#lib/random/seed.ts';
import { type GameOptions, jsonOption, seedOption } from './options.ts';
import { type Output, print } from './output.ts';

export function addSolitaire(program: Command): void {
  program
    .command('solitaire')
    .description('deal a solitaire, try each move and print the table')
    .addOption(seedOption())
    .option('--moves <moves>', 'moves to try: "0:1 flip:10 recycle"', parseMoves)
    .addOption(jsonOption())
    .action(({ seed = freshSeed(), moves = [], json }: GameOptions & { moves?: Move[] }) =>
      print(solitaire(seed, moves), json),
    );
}

export function solitaire(seed: number, moves: readonly Move[]): Output {
  const game = new Solitaire(remainderPicker(seed));
  game.shuffle();
  game.deal();
  const start = pileCodes(game);
  const lines = [`Seed ${seed}`];
  const accepted = moves.map((move) => {
    const reason = game.whyNot(move);
    const line = reason ? report.refused(move, reason) : report.played(move, game.play(move));
    lines.push(`${formatMove(move).padEnd(8)} ${line}`);
    return reason === null;
  });
  const won = game.isWon();
  lines.push('', textView(viewData(game)));
  if (won) lines.push('', report.WON);
  const end = pileCodes(game);
  return { data: { seed, moves: moves.map(formatMove), start, accepted, end, won }, lines };
}

function pileCodes(game: Solitaire): string[][] {
  return game
    .layout()
    .map((pile) => pile.map((card) => (card.faceUp ? code(card) : code(card).toLowerCase())));
}
