class Pile {
  name(): string {
    return 'a pile';
  }
  describe(): string {
    return `I am ${this.name()}`;
  }
}
class Stock extends Pile {
  override name(): string {
    return 'the stock';
  }
}
console.log(new Stock().describe());
