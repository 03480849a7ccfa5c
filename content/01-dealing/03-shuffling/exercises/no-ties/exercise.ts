import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Repair the weight shuffle',
  revision: '17098ed98aad',
  task: `This is the blogger’s shuffle. Make it exactly fair, and keep
    its idea: give each card a weight from 1 to \`heaviest\`, and sort.
    \`heaviest\` is never less than the number of cards.

    The tests make ties common by setting \`heaviest\` to 4, and then walk
    the paths.`,
  hints: [
    'The sort is not at fault. If all the weights differ, the shuffle is already fair.',
    'What would you do at a table if two players cut the same card? Keep a `Set` of the weights given out so far.',
    'Draw a weight, and `while (used.has(weight))`, draw it again. Then add it to `used`.',
  ],
  mistakes: {
    'a bigger range': {
      advice:
        'A bigger range makes ties rarer, but each one still goes to the card that came first, so the bias only gets harder to see. Keep the range, and make a tie impossible.',
      file: 'starter.ts',
      edit: { 'pick(heaviest)': 'pick(1_000_000)' },
      shownBy: 'The range stays as it is',
    },
    'ties broken by suit': {
      advice:
        'You settle a tie by looking at the cards, so the same card wins it every time. That trades one favourite for another. Only `pick` may decide which card comes first.',
      file: 'starter.ts',
      edit: {
        'weights.get(b)!':
          'weights.get(b)! || a.suit.localeCompare(b.suit)',
      },
      also: [
        {
          file: 'starter.ts',
          edit: {
            'weights.get(b)!': 'weights.get(b)! || b.rank - a.rank',
          },
        },
      ],
      shownBy: 'Rank and suit make no difference',
    },
    'draws again only once': {
      advice:
        'The second draw can be a used weight too, and then the tie stands. Go on drawing for as long as the weight is taken: `while`, not `if`.',
      edit: { 'while (used': 'if (used' },
    },
    'takes the next free weight': {
      advice:
        'Adding 1 removes the tie, but always in the same direction: the later card lands behind the earlier one, just as before. Ask `pick` for a fresh weight.',
      edit: {
        'has(weight)) weight = 1 + pick(heaviest)':
          'has(weight)) weight++',
      },
    },
    'calls Math.random': {
      advice:
        'Your shuffle calls `Math.random`, which the tests cannot steer. Draw every weight with `pick`.',
      edit: {
        'let weight = 1 + pick(heaviest)': 'let weight = Math.random()',
      },
      shownBy: 'All chance comes from pick',
    },
  },
};
