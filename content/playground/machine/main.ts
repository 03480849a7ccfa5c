// A blackjack dealer. Export a `machine`, and it is sent `next` until it ends.
import { assign, setup } from 'xstate';

export const machine = setup({
  types: { context: {} as { shoe: number[]; total: number } },
  guards: {
    isOver: ({ context }) => context.total > 21,
    hasEnough: ({ context }) => context.total >= 17,
  },
  actions: {
    takeCard: assign(({ context }) => ({
      shoe: context.shoe.slice(1),
      total: context.total + context.shoe[0],
    })),
    print: ({ context }) =>
      console.log(`The dealer has ${context.total}.`),
  },
}).createMachine({
  context: { shoe: [4, 10, 2, 7, 9], total: 0 },
  initial: 'waiting',
  states: {
    waiting: { on: { next: 'hitting' } },
    hitting: { entry: ['takeCard', 'print'], on: { next: 'counting' } },
    counting: {
      always: [
        { guard: 'isOver', target: 'bust' },
        { guard: 'hasEnough', target: 'standing' },
        { target: 'hitting' },
      ],
    },
    standing: { type: 'final' },
    bust: { type: 'final' },
  },
});
