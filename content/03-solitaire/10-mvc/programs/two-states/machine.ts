import { assign, setup } from 'xstate';
import { App } from '../../app/app.ts';

export const machine = setup({
  types: {
    input: {} as { seed: number },
    context: {} as { app: App; source: number },
    events: {} as { type: 'click'; pile: number },
  },
  guards: {
    isSamePile: ({ context, event }) => event.pile === context.source,
  },
  actions: {
    remember: assign({ source: ({ event }) => event.pile }),
    mark: ({ context }) => context.app.mark(context.source),
    unmark: ({ context }) => context.app.mark(null),
    tryMove: ({ context, event }) =>
      context.app.play(`${context.source}:${event.pile}`),
  },
}).createMachine({
  id: 'clicks',
  context: ({ input }) => ({ app: new App(input.seed), source: -1 }),
  initial: 'nothingSelected',
  states: {
    nothingSelected: {
      description: 'The next click picks the source.',
      on: { click: { target: 'selected', actions: 'remember' } },
    },
    selected: {
      description: 'A pile is marked. The next click picks the target.',
      entry: 'mark',
      exit: 'unmark',
      on: {
        click: [
          { guard: 'isSamePile', target: 'nothingSelected' },
          { target: 'nothingSelected', actions: 'tryMove' },
        ],
      },
    },
  },
});
