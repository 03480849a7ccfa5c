import { Card } from '#lib/cards/card.ts';

export class SolitaireCard extends Card {
  faceUp = false;

  turn(): void {
    this.faceUp = !this.faceUp;
  }
}
