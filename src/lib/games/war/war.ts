import type { Card } from '#lib/cards/card.ts';
import { position } from '#lib/cards/notation.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { Pile } from './pile.ts';
import { moveAllTo, moveTop, moveUnder } from './pile-extras.ts';
import { higher, opponent, type Player, type Rules } from './rules.ts';

export class War {
  readonly #deck: Pile;
  readonly #hands: Pile[];
  readonly #upturned = [new Pile(), new Pile()];
  readonly #pot = new Pile();
  readonly #seen = new Set<string>();
  readonly #pick: Picker;
  readonly #rules: Rules;
  #round = 0;
  #leader: Player | null = null;

  constructor(pick: Picker, rules: Rules, hands?: Card[][]) {
    const [one, two] = hands ?? [[], []];
    this.#deck = hands ? new Pile() : Pile.fullDeck();
    this.#hands = [Pile.of(one), Pile.of(two)];
    this.#pick = pick;
    this.#rules = rules;
  }

  shuffle(): void {
    this.#deck.shuffle(this.#pick, this.#rules.shuffle);
  }

  deal(): void {
    for (let n = 0; !this.#deck.isEmpty(); n++) {
      const card = this.#deck.takeTop();
      this.#hands[n % 2].putOnTop(card);
    }
  }

  startRound(): void {
    this.#round++;
  }

  turnUp(): void {
    const one = moveTop(this.#hands[0], this.#upturned[0]);
    const two = moveTop(this.#hands[1], this.#upturned[1]);
    this.#leader = higher(one, two, this.#rules.aces);
  }

  isTie(): boolean {
    return this.#leader === null;
  }

  stake(): void {
    this.#addUpturnedToPot();
    for (const hand of this.#hands) this.#stakeFrom(hand);
  }

  #stakeFrom(hand: Pile): void {
    for (let n = 0; n < this.#rules.stake && !hand.isEmpty(); n++) {
      const card = hand.takeTop();
      this.#pot.putOnTop(card);
    }
  }

  #addUpturnedToPot(): void {
    moveTop(this.#upturned[0], this.#pot);
    moveTop(this.#upturned[1], this.#pot);
  }

  putBack(): void {
    moveTop(this.#upturned[0], this.#hands[0]);
    moveTop(this.#upturned[1], this.#hands[1]);
  }

  collect(): void {
    if (this.#leader === null) throw new Error('Nobody wins a tie.');
    if (this.#pot.isEmpty() && this.#rules.pickUp !== 'shuffled') {
      this.#collectPair(this.#leader);
    } else {
      this.#collectPot(this.#leader);
    }
  }

  #collectPair(winner: Player): void {
    const first =
      this.#rules.pickUp === 'loser first' ? opponent(winner) : winner;
    moveUnder(this.#upturned[first], this.#hands[winner]);
    moveUnder(this.#upturned[opponent(first)], this.#hands[winner]);
  }

  #collectPot(winner: Player): void {
    this.#addUpturnedToPot();
    this.#pot.shuffle(this.#pick, this.#rules.shuffle);
    // After a shuffle, an old position may lead somewhere new.
    this.#seen.clear();
    moveAllTo(this.#pot, this.#hands[winner]);
  }

  someoneIsOut(): boolean {
    return this.#hands[0].isEmpty() || this.#hands[1].isEmpty();
  }

  bothAreOut(): boolean {
    return this.#hands[0].isEmpty() && this.#hands[1].isEmpty();
  }

  rememberPosition(): void {
    this.#seen.add(position(this.#hands));
  }

  isRepeating(): boolean {
    return this.#seen.has(position(this.#hands));
  }

  get winner(): Player | null {
    if (!this.someoneIsOut() || this.bothAreOut()) return null;
    return this.#hands[0].isEmpty() ? 1 : 0;
  }

  /** Whose upturned card is the higher. */
  get leader(): Player | null {
    return this.#leader;
  }

  get round(): number {
    return this.#round;
  }

  get deck(): Iterable<Card> {
    return this.#deck;
  }

  get hands(): readonly Iterable<Card>[] {
    return this.#hands;
  }

  get upturned(): readonly Iterable<Card>[] {
    return this.#upturned;
  }

  get pot(): Iterable<Card> {
    return this.#pot;
  }
}
