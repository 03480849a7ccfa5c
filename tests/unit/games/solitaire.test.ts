import { expect, test } from 'vitest';
import { face } from '#lib/cards/notation.ts';
import { machine } from '#lib/games/solitaire/machine.ts';
import { parseMoves } from '#lib/games/solitaire/moves.ts';
import { lay } from '#lib/games/solitaire/position.ts';
import { setup } from '#lib/games/solitaire/setup.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';
import { viewData } from '#lib/games/solitaire/view-data.ts';
import { solitaire } from '../../../src/cli/solitaire.ts';
import { drive, references } from './helpers.ts';

const games = references('solitaire');
const win = games.find((game) => game.won).moves.join(' ');
const run = (moves, seed = 1) => drive(machine, setup.start(seed, { moves }));
const draws = (count) => '0:1 '.repeat(count);

test.each(games)('seed $seed accepts and refuses what the Java does', (java) => {
  const { data } = solitaire(java.seed, parseMoves(java.moves.join(' ')));
  expect(data).toEqual({ won: false, ...java });
});

test.each(games)('for seed $seed, the machine says what the command says', ({ seed, moves }) => {
  const said = (lines) => lines.slice(0, moves.length);
  const command = solitaire(seed, parseMoves(moves.join(' '))).lines.slice(1);
  const { lines } = run(moves.join(' '), seed);
  expect(said(lines.slice(2))).toEqual(said(command).map((line) => line.replace(/^\S+ +/, '')));
});

test('after a win, nothing moves', () => {
  const { states, game } = run(`${win} 2:6`);
  expect(states.at(-1)).toBe('won');
  expect(game.isWon()).toBe(true);
  const { accepted, won } = solitaire(1, parseMoves(`${win} 2:6`)).data;
  expect([accepted.at(-1), won]).toEqual([false, true]);
});

test.each([
  ['0:6', 'can only go to the waste'],
  ['6:0', 'No card can be put on the stock'],
  ['6:1', 'only takes cards from the stock'],
  ['1:6', 'no card to move'],
  [`${draws(24)} 0:1`, 'no card to move'],
  ['6:6', 'onto itself'],
  ['6:2', 'starts with an ace, not 5♥'],
  [`${draws(2)} 1:2 7:2`, '2♠ is not the same suit as A♦'],
  [`${draws(2)} 1:2 12:2`, 'K♦ is not one rank above A♦'],
  ['7:9', '2♠ is not one rank below 5♣'],
  ['10:9', '4♣ is the same colour as 5♣'],
  ['10:6 9:10', 'one that is face down'],
  ['10:6 10:7', 'must be turned before it can move'],
  ['flip:6', 'already face up'],
  ['flip:0', 'Only a card in a column'],
  ['recycle', 'The stock still has cards'],
])('the last move of %j is refused: %s', (moves, reason) => {
  const { lines, states } = run(moves);
  expect(states.slice(-2)).toEqual(['refused', 'playing']);
  expect(lines.at(-1)).toContain(reason);
});

test('recycling restores the stock, face down and in order', () => {
  const { start, end } = solitaire(1, parseMoves(`${draws(24)} recycle`)).data;
  expect(end).toEqual(start);
});

test('throughout a game, a refused move changes nothing and names no hidden card', () => {
  const piles = [...Array(13).keys()];
  const moves = parseMoves(
    `recycle ${piles.map((from) => `flip:${from} ${piles.map((to) => `${from}:${to}`)}`)}`,
  );
  drive(machine, setup.start(1, { moves: win }), (game, state) => {
    if (state !== 'playing') return;
    const before = JSON.stringify(game.layout());
    const cards = game.layout().flat();
    const refused = moves.filter((move) => game.whyNot(move) !== null);
    const reasons = refused.map((move) => game.whyNot(move)).join(' ');
    for (const move of refused) expect(() => game.play(move)).toThrow();
    expect(JSON.stringify(game.layout())).toBe(before);
    expect([cards.length, new Set(cards).size]).toEqual([52, 52]);
    expect(cards.filter((card) => !card.faceUp && reasons.includes(face(card)))).toEqual([]);
  });
});

test('the view is told nothing about a face-down card', () => {
  expect(viewData(run('').game)[7]).toEqual([
    { faceUp: false, label: '' },
    { faceUp: true, label: '2♠' },
  ]);
});

test('in a position written by hand, small letters lie face down', () => {
  expect(lay(new Tableau(), 'jc 2S').list()).toEqual([
    { rank: 11, suit: 'clubs', faceUp: false },
    { rank: 2, suit: 'spades', faceUp: true },
  ]);
});

test('moves are read in any case and width', () => {
  expect(parseMoves('０：１, FLIP:10;Recycle')).toEqual([
    { type: 'move', from: 0, to: 1 },
    { type: 'flip', pile: 10 },
    { type: 'recycle' },
  ]);
});

test.each(['0:13', '13:0', 'flip:13', '-1:2', '0:', '0:1:2', 'undo'])(
  '%j is refused by name as unreadable',
  (move) => {
    expect(() => parseMoves(`0:1 ${move}`)).toThrow(`"${move}" is not a move`);
  },
);
