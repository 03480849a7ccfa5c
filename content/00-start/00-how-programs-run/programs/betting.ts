class Player {
  chips = 10;

  bet(amount: number): void {
    this.chips -= amount;
  }
}

const ada = new Player();
const bo = new Player();
ada.bet(3);
bo.bet(1);
