import type { WriteTestsSpec } from 'faceup/exercise';

export const exercise: WriteTestsSpec = {
  title: 'Test the tableau’s rule',
  task: `We have several versions of \`Tableau\`. Some are right, and five
    have a mistake. Write tests that pass on the right ones, and fail on
    the others. A test is a title and a function, which asks a column
    about a card and says what it expects. Copy the one below, and change
    it.

    A right column’s \`whyNotTake(card)\` gives \`null\` for yes, and some
    sentence for no. An empty column takes only a king. Otherwise its top
    card must be face up, and the new card must be one rank lower and of
    the other colour. Asking changes nothing: \`list()\` gives the same
    cards afterwards.`,
  subject: 'tableau.ts',
  firstCall: "const column = lay(new Tableau(), '9S 8H')",
  hints: [
    'A column that takes too much passes every test that expects a yes. Most of your tests should expect a no.',
    'Begin with a move that is allowed, such as a black seven on a red eight. Then break one part of the rule at a time, and keep the others.',
    "To expect a no, whatever its words: `expectEqual('It takes the card', answer === null, false)`.",
  ],
  rightAnswers: [
    { file: '../tableau/other.ts', choice: 'the words of a refusal' },
  ],
  mistakes: {
    'an empty column that takes any card': {
      hint: 'An empty column says yes to a king. Ask it about another card.',
      sameAs: 'anything on empty',
    },
    'a column that builds upwards': {
      hint: 'Offer a card that fits, and expect a yes.',
      sameAs: 'builds upwards',
    },
    'a column that checks the suit, not the colour': {
      hint: 'Offer a card that is one rank lower and of another suit, but of the same colour.',
      sameAs: 'suit for colour',
    },
    'a column that builds on a face-down card': {
      hint: "Small letters lay a card face down: `'8h'`. Offer a card that would fit if it were face up.",
      sameAs: 'ignores a face-down top',
    },
    'a column that changes when it is asked': {
      hint: 'Keep `column.list()` in a variable. Ask about a card that fits, and compare.',
      sameAs: 'changes the pile while asking',
    },
  },
};
