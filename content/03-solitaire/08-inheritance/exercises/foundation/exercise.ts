import type { ExerciseSpec } from 'faceup/exercise';

const EMPTY = "return card.rank === ACE ? null : 'Start with an ace.';";

export const exercise: ExerciseSpec = {
  title: 'The foundation’s answer',
  revision: '9988de3a1d2c',
  task: `Write \`whyNotTake\`. An empty foundation takes any ace. After
    that it takes only the next rank up, in the same suit. Return
    \`null\` to take the card, and otherwise a sentence of your own for
    the player.

    You have inherited \`this.isEmpty()\` and \`this.top()\`.`,
  hints: [
    'There are two situations, and an empty pile has no top card to compare with. Deal with that one first.',
    'Otherwise there are two reasons to refuse: the suit and the rank. Give each an `if` and a sentence.',
    'Refuse if `card.suit !== top.suit`, and if `card.rank !== top.rank + 1`. What gets past both is taken.',
  ],
  play: {
    game: 'solitaire',
    replaces: '#lib/games/solitaire/foundation.ts',
    values: { moves: '0:1 0:1' },
  },
  mistakes: {
    'colour for suit': {
      advice:
        'Your foundation puts a diamond on a heart. Colour is what a column cares about; a foundation keeps to one suit.',
      edit: {
        'card.suit !== top.suit': 'card.isRed() !== top.isRed()',
      },
    },
    'any suit': {
      advice:
        'Your foundation counts upwards correctly, but in any suit. Compare `card.suit` with the top card’s too.',
      edit: {
        "if (card.suit !== top.suit) return 'That is another suit.';":
          '',
      },
    },
    'any higher rank': {
      advice:
        'Your foundation lets a four jump onto a two, and then the three has nowhere to go. Higher is not enough: the rank must be exactly one more.',
      edit: { 'card.rank !== top.rank + 1': 'card.rank <= top.rank' },
    },
    'anything on empty': {
      advice:
        'Your empty foundation takes any card. Having no top card to compare with does not mean having no rule: only an ace may start it.',
      edit: { [EMPTY]: 'return null;' },
    },
    'forgets the empty pile': {
      advice:
        'An empty pile’s `top()` is `undefined`, which has no suit or rank. Ask `this.isEmpty()` before you look at the top card.',
      edit: { 'if (this.isEmpty())': 'if (false)' },
    },
    'answers true or false': {
      advice:
        'The game takes only `null` for yes, and shows anything else to the player. Return `null` or a sentence on every path, never `true`, `false` or nothing.',
      shownBy: 'On 2♥ goes 3♥',
      edit: { 'return null;': 'return true;' },
      also: [
        {
          edit: {
            'return null;': 'return;',
            [EMPTY]: "if (card.rank !== ACE) return 'No.'; return;",
          },
        },
      ],
    },
  },
};
