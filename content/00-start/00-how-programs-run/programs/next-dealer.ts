const ada = { name: 'Ada', chips: 10 };
const bo = { name: 'Bo', chips: 20 };

let dealer = ada;
let waiting = bo;

const last = dealer;
dealer = waiting;
waiting = last;
console.log(dealer.name, 'deals, and', waiting.name, 'waits.');
