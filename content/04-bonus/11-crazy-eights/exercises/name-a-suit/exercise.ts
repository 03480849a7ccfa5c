import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Name a suit',
  revision: '504f56146855',
  task: `You have just played an eight, and \`hand\` is what you have
    left: at least one card. Write \`suitToName\`, which returns the suit
    that you hold most of. Eights do not count, since they can be played
    on anything. If several suits tie, any of them will do.`,
  hints: [
    'There are two jobs: count the cards of each suit, and then find the largest count.',
    'A `Map<Suit, number>` can hold the counts. For a suit that it has not met, `get` gives `undefined`, and `?? 0` turns that into 0.',
    'Start with `let best = SUITS[0]`, so that there is always an answer. Replace it whenever a suit’s count is greater than the count of `best`.',
  ],
  play: {
    game: 'game',
    replaces: 'game/suit-to-name.ts',
    values: { seed: '3' },
  },
  mistakes: {
    'counts the eights': {
      advice:
        'You are counting the eights. An eight can be played whatever the suit, so it is no reason to name its own. Skip it when you count.',
      edit: { 'if (card.rank === 8) continue;': '' },
      shownBy: 'An eight never tips the choice',
      also: [{ file: 'other.ts', edit: { '&& card.rank !== 8': '' } }],
    },
    'adds to undefined': {
      advice:
        'You name clubs whatever the hand. Look at your counts in the debugger: are they `NaN`? A suit that has not been met has the count `undefined`, and adding 1 does not make that a number. Start it from 0.',
      edit: {
        '(counts.get(card.suit) ?? 0)': 'counts.get(card.suit)!',
      },
    },
    'forgets the best so far': {
      advice:
        'You name the last suit that you look at which has any cards. Each count must beat the best so far, not just zero. If you keep that in a variable of its own, update it along with the suit.',
      edit: { '(counts.get(best) ?? 0)': '0' },
      also: [
        {
          edit: {
            'const [suit, count] of counts': 'const suit of SUITS',
            'count > (counts.get(best) ?? 0)': 'counts.has(suit)',
          },
        },
      ],
    },
    'no suit for a hand of eights': {
      advice:
        'When every card is an eight, nothing is counted and you have no answer. The game still needs a suit, and any will do.',
      edit: { 'best = SUITS[0]': 'best: Suit = undefined!' },
    },
  },
};
