import { ACE, Card } from '#lib/cards/card.ts';

class Pile {
  canTake(_card: Card): boolean {
    return false;
  }
}

class EmptyFoundation extends Pile {
  override canTake(card: Card): boolean {
    return card.rank === ACE;
  }
}

const pile: Pile = new EmptyFoundation();
const ace = new Card(ACE, 'spades');
console.log(pile.canTake(ace));
