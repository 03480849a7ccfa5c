import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Deal the cards',
  revision: 'a1e99b04405c',
  task: `Write \`deal\`. It takes cards from the front of \`deck\` and
    gives them to the players in turn, one at a time, until the deck is
    empty. It returns one hand for each player. The deck may be of any
    size, so the first players may get a card more than the rest.`,
  reorder: true,
  hints: [
    'Do it in two stages: make one empty array for each player, and then give out the cards.',
    '`deck.shift()` takes the front card and shortens the deck. Go on for as long as the deck has cards.',
    'Count the cards dealt so far in `turn`. The next card goes to `hands[turn % players]`.',
  ],
  play: {
    game: 'four-hands',
    replaces: 'four-hands/steps.ts',
    exports: { deal: 'deal' },
  },
  mistakes: {
    'shared hand': {
      advice:
        'Every player holds every card, because all of them hold the same array. `fill([])` makes one array and stores it many times. Make a new `[]` for each player.',
      edit: { 'hands.push([])': 'hands.push(hands[0] ?? [])' },
    },
    'off by one': {
      advice:
        'Your dealing is out by one: a card too few or too many, or a start at the wrong player. Follow the first and the last pass of your loop.',
      edit: { 'deck.length > 0': 'deck.length > 1' },
      also: [
        { edit: { 'turn = 0': 'turn = 1' } },
        {
          edit: {
            'turn = 0; deck.length > 0':
              'turn = 0, size = deck.length; turn <= size',
          },
        },
      ],
    },
    'the bound shrinks': {
      advice:
        'Only half of the deck is dealt. Your counter climbs while `deck.length` falls, and they meet in the middle. Ask whether the deck still has cards instead.',
      edit: { 'deck.length > 0': 'turn < deck.length' },
    },
    '13 cards each': {
      advice:
        'Your function counts on 13 cards for each player, which is right only for 52 cards and four players. Let the deck say when to stop.',
      edit: { 'deck.length > 0': 'turn < 13 * players' },
      also: [{ edit: { 'deck.length > 0': 'turn < 52' } }],
    },
  },
};
