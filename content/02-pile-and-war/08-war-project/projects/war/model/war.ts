import type { Picker } from '../given/pick.ts';
import { Duel } from './duel.ts';
import { Pile } from './pile.ts';
import type { Trace } from './trace.ts';

export class War {
  private readonly pot = new Pile();

  constructor(
    private readonly hands: readonly Pile[],
    private readonly pick: Picker,
    private readonly trace: Trace,
    private readonly stake: number,
  ) {}

  isOver(): boolean {
    return this.stillIn().length < 2;
  }

  playRound(): void {
    this.trace.hands(this.hands);
    const duel = this.turnUp();
    const winner = duel.winner();
    if (winner) {
      duel.giveTo(winner);
      this.trace.taken(this.hands.indexOf(winner));
    } else {
      this.raise(duel);
      if (!this.isOver()) this.decide(this.turnUp());
    }
    if (this.isOver()) {
      this.trace.result(this.hands.indexOf(this.stillIn()[0]));
    }
  }

  private stillIn(): Pile[] {
    return this.hands.filter((hand) => !hand.isEmpty());
  }

  private turnUp(): Duel {
    const duel = new Duel(this.stillIn());
    this.trace.up(duel.cards());
    return duel;
  }

  private raise(tie: Duel): void {
    tie.addTo(this.pot);
    for (const hand of this.hands) {
      for (let n = 0; n < this.stake && !hand.isEmpty(); n++) {
        this.pot.putOnTop(hand.takeTop());
      }
    }
    this.trace.pot(this.pot);
  }

  private decide(duel: Duel): void {
    const winner = duel.winner();
    if (winner) {
      duel.addTo(this.pot);
      this.pot.shuffle(this.pick);
      while (!this.pot.isEmpty())
        winner.putAtBottom(this.pot.takeTop());
      this.trace.taken(this.hands.indexOf(winner));
    } else {
      duel.putBack();
      this.trace.putBack();
    }
  }
}
