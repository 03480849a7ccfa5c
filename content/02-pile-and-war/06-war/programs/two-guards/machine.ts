import { setup } from 'xstate';
import { Card, KING } from '#lib/cards/card.ts';

const card = new Card(KING, 'hearts');

export const machine = setup({
  guards: {
    isRed: () => card.isRed(),
    isRedKing: () => card.isRed() && card.rank === KING,
  },
  actions: {
    sayRed: () => console.log('A red card.'),
    sayRedKing: () => console.log('A red king.'),
    sayBlack: () => console.log('A black card.'),
  },
}).createMachine({
  initial: 'looking',
  states: {
    looking: {
      on: {
        next: [
          { guard: 'isRed', target: 'red' },
          { guard: 'isRedKing', target: 'redKing' },
          { target: 'black' },
        ],
      },
    },
    red: { type: 'final', entry: 'sayRed' },
    redKing: { type: 'final', entry: 'sayRedKing' },
    black: { type: 'final', entry: 'sayBlack' },
  },
});
