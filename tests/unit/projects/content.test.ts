import { expect, test } from 'vitest';
import { hands } from '#lib/card-kit/tests/notation.ts';
import { auditProject } from '#lib/course/projects/audit.ts';
import { projectFolders } from '#lib/course/projects/folder.ts';
import { playRound } from '#lib/games/war/play.ts';
import { STANDARD_RULES } from '#lib/games/war/rules.ts';
import { War } from '#lib/games/war/war.ts';
import {
  dealsOf,
  traceOf,
} from '../../../content/02-pile-and-war/08-war-project/projects/war/checks/expected.ts';
import { Card as GivenCard } from '../../../content/02-pile-and-war/08-war-project/projects/war/given/card.ts';
import { seeded } from '../../../content/02-pile-and-war/08-war-project/projects/war/given/pick.ts';

for (const folder of projectFolders()) {
  test.concurrent(`${folder.id} passes good designs, and advises on each poor one`, async () => {
    await expect(auditProject(folder)).resolves.toBeUndefined();
  });
}

test('the War project expects the rounds that the course’s own War plays', () => {
  const write = (pile) => [...pile].map(({ rank, suit }) => new GivenCard(rank, suit)).join(' ');
  const endings = new Set();
  for (const deal of [...dealsOf('2QKA', 2, 60), ...dealsOf('23456789TJQKA', 2, 20)]) {
    const given = hands(deal).map((hand) =>
      hand.map(({ rank, suit }) => new GivenCard(rank, suit)),
    );
    const game = new War(seeded(7), STANDARD_RULES, hands(deal));
    const trace = traceOf(given, 7, 2, 300);
    for (const [first] of trace) {
      expect(first).toBe(`Hands: ${game.hands.map(write).join(' / ')}`);
      playRound(game, () => {});
    }
    if (!game.someoneIsOut()) continue;
    const ending = game.bothAreOut() ? 'Draw' : `Player ${game.winner + 1} wins`;
    expect(trace.at(-1).at(-1)).toBe(ending);
    endings.add(ending);
  }
  expect(endings.size).toBe(3);
});
