import { setup } from 'xstate';
import { shuffledDeck } from '../../given/deck.ts';
import { start } from '../../model/main.ts';
import { Felt } from './felt.ts';

interface Context {
  felt: Felt;
  controller: { click(pile: number): void };
}

export const machine = setup({
  types: {
    input: {} as { seed: number },
    context: {} as Context,
    events: {} as { type: 'click'; pile: number },
  },
  actions: {
    click: ({ context, event }) => context.controller.click(event.pile),
  },
}).createMachine({
  context({ input }) {
    const felt = new Felt();
    return { felt, controller: start(shuffledDeck(input.seed), felt) };
  },
  initial: 'waiting',
  states: {
    waiting: {
      description: 'Your controller waits for a click.',
      on: {
        click: { target: 'waiting', actions: 'click', reenter: true },
      },
    },
  },
});
