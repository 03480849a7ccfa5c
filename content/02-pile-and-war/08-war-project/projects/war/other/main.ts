// The rules give back a round's story, and only the last function prints.
import type { Card } from '../given/card.ts';
import type { Picker } from '../given/pick.ts';
import { Chain } from './chain.ts';

class Player {
  readonly hand = new Chain();
  shown!: Card;

  constructor(
    readonly name: string,
    cards: Card[],
  ) {
    this.collect(cards);
  }

  get isIn(): boolean {
    return !this.hand.isEmpty();
  }

  get power(): number {
    return (this.shown.rank + 11) % 13;
  }

  collect(cards: Iterable<Card>): void {
    for (const card of cards) this.hand.putAtBottom(card);
  }

  pay(pot: Chain, count: number): void {
    while (count-- > 0 && this.isIn) pot.putOnTop(this.hand.takeTop());
  }
}

class Referee {
  #pot = new Chain();

  constructor(
    readonly players: readonly Player[],
    readonly pick: Picker,
    readonly stake: number,
  ) {}

  get left(): Player[] {
    return this.players.filter((player) => player.isIn);
  }

  *round(): Generator<string> {
    const hands = this.players.map(
      ({ hand }) => [...hand].join(' ') || '-',
    );
    yield `Hands: ${hands.join(' / ')}`;
    yield* this.#contest(false);
    const [winner, rival] = this.left;
    if (!rival) yield winner ? `${winner.name} wins` : 'Draw';
  }

  *#contest(isDeciding: boolean): Generator<string> {
    const { left } = this;
    for (const player of left) player.shown = player.hand.takeTop();
    yield `Up: ${left.map(({ shown }) => shown).join(' ')}`;
    const [best, next] = [...left].sort((a, b) => b.power - a.power);
    const isTie = best.power === next.power;
    if (isTie && isDeciding) {
      left.forEach(({ hand, shown }) => hand.putOnTop(shown));
      yield 'They go back';
      return;
    }
    if (isTie || isDeciding)
      left.forEach(({ shown }) => this.#pot.putOnTop(shown));
    if (isTie) {
      left.forEach((player) => player.pay(this.#pot, this.stake));
      yield `Pot: ${[...this.#pot].join(' ')}`;
      if (this.left.length > 1) yield* this.#contest(true);
      return;
    }
    const inOrder = [...left.filter((player) => player !== best), best];
    this.#pot.shuffle(this.pick);
    best.collect(
      isDeciding ? this.#pot : inOrder.map(({ shown }) => shown),
    );
    this.#pot = new Chain();
    yield `${best.name} takes them`;
  }
}

export const newPile = (): Chain => new Chain();

export function newGame(
  hands: Card[][],
  pick: Picker,
  stake: number,
): { playRound(): void; isOver(): boolean } {
  const players = hands.map(
    (cards, seat) => new Player(`Player ${seat + 1}`, cards),
  );
  const referee = new Referee(players, pick, stake);
  return {
    playRound: () => console.log([...referee.round()].join('\n')),
    isOver: () => referee.left.length <= 1,
  };
}
