import { handValue } from './blackjack.ts';

const rank = 12;
const value = handValue(rank, 5);
console.log(`rank ${rank}, value ${value}`);
