class LooseCard {
  constructor(
    public rank: number,
    public suit: string,
  ) {}
}

function strength(card: LooseCard): number {
  if (card.rank === 1) card.rank = 14;
  return card.rank;
}

const ace = new LooseCard(1, 'spades');
const hand = [ace];
strength(ace);
console.log(hand[0].rank);
