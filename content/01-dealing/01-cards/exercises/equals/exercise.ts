import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'When are two cards equal?',
  revision: '601ddc7c5c30',
  task: `Two decks hold two queens of hearts: two objects, but the same
    card to any player. Write \`equals\`, so that it answers \`true\`
    when the other card has this card’s rank and suit.`,
  hints: [
    'Inside a method, `this` is the card that was asked. `other` is the card it is asked about.',
    'On objects, `===` asks whether they are one object. On numbers and strings, it compares values.',
    'Compare `this.rank` with `other.rank`, do the same for the suits, and join the two with `&&`.',
  ],
  mistakes: {
    'compares identity': {
      advice:
        'Your card equals only itself. Between objects, `===` asks whether they are the very same object. Compare what the two cards hold.',
      edit: {
        'this.rank === other.rank && this.suit === other.suit':
          'this === other',
      },
    },
    'rank only': {
      advice:
        'Your method finds all four queens equal. It compares the ranks, but the suits must match too.',
      edit: { '&& this.suit === other.suit': '' },
    },
    'suit only': {
      advice:
        'Your method finds all thirteen hearts equal. It compares the suits, but the ranks must match too.',
      edit: { 'this.rank === other.rank &&': '' },
    },
    'assigns the rank': {
      advice:
        'Comparing has changed a card’s rank. Look for a single `=`, which assigns. To compare, write `===`.',
      edit: { 'this.rank === other.rank': '(this.rank = other.rank)' },
    },
    'either will do': {
      advice:
        'Your method is content if the rank or the suit matches. Both must: that is `&&`, not `||`.',
      edit: { '&&': '||' },
    },
  },
};
