import type { Face, Shown, View } from '../given/view.ts';

const isRed = ({ suit }: Face): boolean => /^[dh]/.test(suit);

class Solitaire {
  piles: Shown[][] = Array.from({ length: 13 }, () => []);
  picked = -1;

  constructor(
    deck: Face[],
    public view?: View,
  ) {
    this.piles[0] = deck.map((face) => ({ ...face, faceUp: false }));
    for (let pile = 6; pile < 13; pile++) {
      this.piles[pile] = this.piles[0].splice(5 - pile).reverse();
      this.turn(pile);
    }
    view?.show(this.layout());
  }

  layout = (): Shown[][] => this.piles.map((pile) => [...pile]);
  isWon = (): boolean => this.piles.slice(2, 6).flat().length === 52;

  turn(pile: number): boolean {
    if (pile < 6 || this.piles[pile].at(-1)?.faceUp !== false)
      return false;
    this.piles[pile].push({ ...this.piles[pile].pop()!, faceUp: true });
    return true;
  }

  move(from: number, to: number): boolean {
    const [source, target] = [this.piles[from], this.piles[to]];
    const top = target.at(-1);
    if (source.length === 0) return false;
    if (to < 2) {
      if (from !== 1 - to || (to === 0 && top)) return false;
      const cards = source.splice(to === 0 ? 0 : -1).reverse();
      target.push(
        ...cards.map((card) => ({ ...card, faceUp: to === 1 })),
      );
      return true;
    }
    const first = from >= 6 && to >= 6 ? 0 : source.length - 1;
    for (let at = first; at < source.length; at++) {
      const card = source[at];
      let fits = card.rank === (to < 6 ? 1 : 13);
      if (top && to < 6)
        fits = card.suit === top.suit && card.rank === top.rank + 1;
      else if (top)
        fits =
          top.faceUp &&
          isRed(card) !== isRed(top) &&
          card.rank === top.rank - 1;
      if (fits && card.faceUp)
        return target.push(...source.splice(at)) > 0;
    }
    return false;
  }

  click(pile: number): void {
    const from = this.picked;
    this.picked = -1;
    if (from < 0 && pile === 0) {
      if (!this.move(0, 1)) this.move(1, 0);
    } else if (from < 0) {
      if (!this.turn(pile) && this.piles[pile].length > 0)
        this.picked = pile;
    } else if (from !== pile) {
      if (!this.move(from, pile)) this.view!.say('You cannot do that.');
      else if (this.isWon()) this.view!.say('You win.');
    }
    this.view!.mark(this.picked < 0 ? null : this.picked);
    this.view!.show(this.layout());
  }
}

export const newGame = (deck: Face[]): Solitaire => new Solitaire(deck);

export const start = (deck: Face[], view: View): Solitaire =>
  new Solitaire(deck, view);
