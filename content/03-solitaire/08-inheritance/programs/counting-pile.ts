class Pile {
  readonly ranks: number[] = [];
  add(rank: number): void {
    this.ranks.push(rank);
  }
}
class CountingPile extends Pile {
  count = 0;
  override add(_rank: number): void {
    this.count++;
  }
}
const pile = new CountingPile();
pile.add(7);
console.log(pile.count, pile.ranks.length);
