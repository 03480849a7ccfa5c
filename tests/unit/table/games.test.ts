import { describe, expect, test } from 'vitest';
import { codes } from '#lib/cards/notation.ts';
import { table as solitaire } from '#lib/games/solitaire/table.ts';
import { table as war } from '#lib/games/war/table.ts';
import { describeLeg, faceShown, lineOf } from '#lib/table/journey-words.ts';
import { journeyOf } from '#lib/table/journey.ts';
import { pileSize, places } from '#lib/table/places.ts';
import { drive, references } from '../games/helpers.ts';
import { gameRequest, recordGame, sandbox } from '../support/record.ts';
import { OTHER_PILES } from './piles.ts';
import { pilesOf, sentences } from './recorded.ts';

const winning = references('solitaire').at(-1);
const GAMES = [
  [
    'war',
    7,
    {},
    (game) =>
      [game.deck, ...game.hands, ...game.upturned, game.pot].map((pile) => [...pile].reverse()),
  ],
  ['solitaire', winning.seed, { moves: winning.moves.join(' ') }, (game) => game.layout()],
  ['dealing', 7, {}, (game) => [game.deck]],
];

describe.each(GAMES)('%s', async (name, seed, values, pilesIn) => {
  const { setup } = await import(`../../../src/lib/games/${name}/setup.ts`);
  const { machine } = await import(`../../../src/lib/games/${name}/machine.ts`);
  const recording = await recordGame(name, seed, values);
  const { rests } = recording.machine;
  const scenes = rests.map((step) => places(recording, setup.table, step));

  test('at every rest, each card is in exactly one pile', () => {
    for (const { piles, flights } of scenes.slice(1)) {
      const cards = codes(piles.flat());
      expect([cards.length, new Set(cards).size, flights]).toEqual([52, 52, []]);
    }
  });

  test('at every rest, the piles are those of the unrecorded game', () => {
    const expected = [];
    drive(machine, setup.start(seed, values), (game) => expected.push(pilesIn(game).map(codes)));
    expect(scenes.map(({ piles }) => piles.slice(0, expected[0].length).map(codes))).toEqual(
      expected,
    );
  });

  test('in mid-move, no card is lost and each pile has the size it shows', () => {
    for (let step = rests[1]; step < recording.steps; step += 53) {
      const { piles, flights } = places(recording, setup.table, step);
      const cards = [...piles, ...flights.map((flight) => flight.cards)].flat();
      expect(new Set(codes(cards)).size).toBe(52);
      expect(flights.filter(({ holder }) => holder === 'nothing')).toEqual([]);
      expect(pileSize(recording, setup.table, 1, step)).toBe(piles[1].length);
    }
  });

  test('a card’s journey says where it is at every rest', () => {
    for (const { id } of scenes[1].piles.flat().filter((_, index) => index % 13 === 0)) {
      const legs = journeyOf(recording, setup.table, id);
      expect(rests.map((step) => legs.findLast(({ shown }) => shown <= step)?.to ?? -1)).toEqual(
        scenes.map(({ piles }) => piles.findIndex((pile) => pile.some((card) => card.id === id))),
      );
    }
  });
});

test('a card’s first move leads to the line that put it in the deck', async () => {
  const recording = await recordGame('solitaire', 1);
  const [{ id }] = places(recording, solitaire, recording.lastStep).piles[0];
  const { file, start, end } = recording.siteAt(journeyOf(recording, solitaire, id)[0].step);
  expect(recording.program.files[file].text.slice(start, end)).toContain('push(new SolitaireCard');
});

describe('a war', async () => {
  const hands = '9C 2C 3C KC / 9D 5D 3D 4D';
  const recording = await recordGame('war', 1, { hands });
  const [staked] = recording.machine.entriesTo('war.deciding');
  const pot = places(recording, war, staked).piles[5];

  test('the tied cards lie face up in the pot, and the stakes face down', () => {
    expect(codes(pot.filter((card) => card.faceUp))).toEqual(['9C', '9D']);
    expect(pot).toHaveLength(6);
  });

  test('it is told rest by rest', () => {
    expect(sentences(recording, war, recording.machine.rests)).toEqual([
      'the nine of clubs went from player one’s hand to the table; the nine of diamonds went from player two’s hand to the table',
      '6 cards went from 4 piles to the pot',
      'the king of clubs went from player one’s hand to the table; the four of diamonds went from player two’s hand to the table',
      '8 cards went from the table and the pot to player one’s hand',
    ]);
  });

  test('a staked card tells its moves, but not its face', () => {
    const { id } = pot[2];
    const legs = journeyOf(recording, war, id);
    expect(legs.slice(1).map((leg) => describeLeg(leg, war))).toEqual([
      'From player one’s hand to the pot',
      'From the pot to player one’s hand',
    ]);
    const [, line] = lineOf(recording, legs[1]).match(/^pile\.ts:(\d+)$/);
    const { text } = recording.program.files.find(({ path }) => path.endsWith('/pile.ts'));
    expect(text.split('\n')[line - 1]).toContain('unshift(card)');
    expect(faceShown(recording, war, id, staked, false)).toBeNull();
    expect(faceShown(recording, war, id, staked, true)).toEqual({ rank: 2, suit: 'clubs' });
  });
});

describe('other piles', async () => {
  const values = { hands: '9C 2C 3C KC 5H 8H / 9D 5D 3D 4D 6S 2S' };
  const seen = (recording) => {
    const scenes = recording.machine.rests.map((step) => places(recording, war, step));
    const legs = journeyOf(recording, war, scenes[0].piles[2][5].id);
    return {
      piles: scenes.map(pilesOf),
      faces: scenes.map(({ piles }) => piles.flat().map((card) => card.faceUp)),
      journey: legs.map((leg) => describeLeg(leg, war)),
    };
  };
  const ours = seen(await recordGame('war', 1, values));

  test.each(Object.keys(OTHER_PILES))('War on %s looks like War on ours', async (name) => {
    const edits = { '#lib/games/war/pile.ts': OTHER_PILES[name] };
    const request = await gameRequest('war', 1, values, edits);
    expect(seen(await sandbox.record({ ...request, iterate: ['Pile'] }))).toEqual(ours);
  });
});
