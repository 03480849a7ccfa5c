class Player {
  chips = 10;

  bet(amount: number): void {
    this.chips -= amount;
  }
}

const ada = new Player();
const bet = ada.bet;
bet(3);
console.log(ada.chips);
