import { Card } from '#lib/cards/card.ts';

const slots = [new Card(2, 'clubs'), null, null, null];
let top = 0;

top = (top - 1) % slots.length;
slots[top] = new Card(1, 'clubs');
console.log(`The ace is at ${top}.`);
