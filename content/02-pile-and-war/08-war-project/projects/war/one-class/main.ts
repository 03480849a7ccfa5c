import type { Card } from '../given/card.ts';
import type { Picker } from '../given/pick.ts';

class Game {
  cards: Card[] = [];

  constructor(
    public hands: Card[][] = [],
    public pick: Picker = () => 0,
  ) {}

  putOnTop = (card: Card): number => this.cards.unshift(card);
  putAtBottom = (card: Card): number => this.cards.push(card);
  isEmpty = (): boolean => this.cards.length === 0;
  isOver = (): boolean => this.hands.some((hand) => hand.length === 0);
  [Symbol.iterator] = (): Iterator<Card> => this.cards.values();

  takeTop(): Card {
    if (this.isEmpty()) throw new Error('No cards!');
    return this.cards.shift()!;
  }

  shuffle(pick: Picker): void {
    for (let i = this.cards.length - 1; i > 0; i--) {
      const j = pick(i + 1);
      const card = this.cards[i];
      this.cards[i] = this.cards[j];
      this.cards[j] = card;
    }
  }

  sort(): void {
    const key = (card: Card): number =>
      'dhcs'.indexOf(card.suit[0]) * 13 + card.rank;
    this.cards.sort((a, b) => key(a) - key(b));
  }

  playRound(): void {
    const [one, two] = this.hands;
    console.log(`Hands: ${one.join(' ')} / ${two.join(' ')}`);
    for (let pass = 0; pass < 2 && !this.isOver(); pass++) {
      const up = [one.shift()!, two.shift()!];
      console.log(`Up: ${up.join(' ')}`);
      const lead = ((up[0].rank + 11) % 13) - ((up[1].rank + 11) % 13);
      const seat = lead > 0 ? 0 : 1;
      if (lead !== 0) {
        if (pass === 1) {
          this.cards.unshift(up[1], up[0]);
          this.shuffle(this.pick);
          this.hands[seat].push(...this.cards.splice(0));
        } else this.hands[seat].push(up[1 - seat], up[seat]);
        console.log(`Player ${seat + 1} takes them`);
        break;
      }
      if (pass === 1) {
        one.unshift(up[0]);
        two.unshift(up[1]);
        console.log('They go back');
      } else {
        const staked = [
          ...up,
          ...one.splice(0, 2),
          ...two.splice(0, 2),
        ];
        this.cards.unshift(...staked.reverse());
        console.log(`Pot: ${this.cards.join(' ')}`);
      }
    }
    if (one.length + two.length === 0) console.log('Draw');
    else if (this.isOver())
      console.log(`Player ${one.length ? 1 : 2} wins`);
  }
}

export const newPile = (): Game => new Game();

export const newGame = (hands: Card[][], pick: Picker): Game =>
  new Game(hands, pick);
