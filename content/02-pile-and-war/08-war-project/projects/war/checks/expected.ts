// @unrecorded
import type { Card } from '../given/card.ts';
import { type Picker, seeded } from '../given/pick.ts';

export function shuffle<Item>(items: Item[], pick: Picker): Item[] {
  for (let last = items.length; --last > 0;) {
    const other = pick(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

/** Hands as text, such as `2C 3C / 4C`, cut from a deck of these ranks. Few ranks make many ties. */
export function dealsOf(
  ranks: string,
  players: number,
  count: number,
): string[] {
  const pick = seeded(count);
  const all = [...ranks].flatMap((rank) =>
    [...'CDHS'].map((suit) => rank + suit),
  );
  return Array.from({ length: count }, (_, index) => {
    const deck = shuffle([...all], pick);
    const most = Math.ceil(
      ((index + 1) / count) * Math.floor(all.length / players),
    );
    const hands = Array.from({ length: players }, () =>
      deck.splice(0, most - pick(Math.min(most, 3))),
    );
    return hands.map((hand) => hand.join(' ')).join(' / ');
  });
}

/** The lines of each round, until the game is over or has had `rounds` of them. */
export function traceOf(
  dealt: readonly Card[][],
  seed: number,
  stake: number,
  rounds: number,
): string[][] {
  const [hands, pick] = [dealt.map((hand) => [...hand]), seeded(seed)];
  const pot: Card[] = [];
  const left = (): Card[][] => hands.filter((hand) => hand.length > 0);
  const name = (hand: Card[]): string =>
    `Player ${hands.indexOf(hand) + 1}`;

  function contest(isDeciding: boolean): string[] {
    const players = left();
    const up = players.map((hand) => hand.shift()!);
    const powers = up.map(({ rank }) => (rank === 1 ? 14 : rank));
    const best = powers.indexOf(Math.max(...powers));
    const isTie = powers.lastIndexOf(powers[best]) !== best;
    const shown = `Up: ${up.join(' ')}`;
    if (isTie && isDeciding) {
      players.forEach((hand, at) => hand.unshift(up[at]));
      return [shown, 'They go back'];
    }
    if (isTie) {
      const staked = [
        ...up,
        ...players.flatMap((hand) => hand.splice(0, stake)),
      ];
      pot.unshift(...staked.reverse());
      return [
        shown,
        `Pot: ${pot.join(' ')}`,
        ...(left().length > 1 ? contest(true) : []),
      ];
    }
    const prize = isDeciding
      ? shuffle([...up.reverse(), ...pot.splice(0)], pick)
      : [...up.filter((_, at) => at !== best), up[best]];
    players[best].push(...prize);
    return [shown, `${name(players[best])} takes them`];
  }

  const trace: string[][] = [];
  while (trace.length < rounds && left().length > 1) {
    const before = hands
      .map((hand) => hand.join(' ') || '-')
      .join(' / ');
    const lines = [`Hands: ${before}`, ...contest(false)];
    const [winner, rival] = left();
    trace.push(
      rival
        ? lines
        : [...lines, winner ? `${name(winner)} wins` : 'Draw'],
    );
  }
  return trace;
}

export function orderOf(count: number, seed: number): number[] {
  return shuffle([...Array(count).keys()], seeded(seed));
}
