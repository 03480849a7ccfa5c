const bets = [2, 5, 1, 4, 3, 6, 2, 1];
let chips = 30;

for (let round = 0; round <= bets.length; round++) {
  chips -= bets[round];
}
console.log(`${chips} chips left`);
