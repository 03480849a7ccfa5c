import type { WriteTestsSpec } from 'faceup/exercise';

export const exercise: WriteTestsSpec = {
  title: 'Test a shuffle',
  task: `We have several versions of \`shuffle\`. Some are right, and five
    have a mistake. Write tests that pass on the right ones, and fail on
    the others. A test is a title and a function, which calls \`shuffle\`
    and says what it expects. Copy one of those below, and change it.

    A right \`shuffle(items, pick)\` rearranges any array, even an empty
    one, and keeps every item. All its chance comes from \`pick\`, and
    every order is exactly as likely as every other. A test that passes
    or fails by luck does not count.`,
  subject: 'shuffle.ts',
  firstCall: 'const items = [1, 2, 3, 4, 5]',
  hints: [
    'You cannot know which order a right shuffle will give. So test what is true of every order, or of all the orders together.',
    'Give the second test three items. How many orders should come up, and with what chance each?',
    "`odds.size` is the number of orders that come up, and `odds.get('2 1 3')` is the chance of one, as a text such as `'1/6'`.",
  ],
  rightAnswers: [
    {
      file: '../fair-shuffle/other.ts',
      choice:
        'what a shuffle asks `pick`, and which order the answers lead to',
    },
    {
      file: 'right-forwards.ts',
      choice:
        'what a shuffle asks `pick`, and which order the answers lead to',
    },
  ],
  mistakes: {
    'a shuffle that loses an item': {
      hint: 'Shuffle ten numbers, and `sort` them again. What should you have?',
      sameAs: 'loses a card',
    },
    'a shuffle that calls Math.random': {
      hint: 'Shuffle two equal arrays of ten items, each with a new `boundedPicker(1)`. Equal seeds should give equal orders.',
      sameAs: 'calls Math.random',
    },
    'a shuffle that leaves no item in its place': {
      hint: 'Some orders never come up. Ask `chances` about three items, and count the orders.',
      sameAs: 'never swaps with itself',
    },
    'a shuffle that favours some orders': {
      hint: 'Every order comes up, so counting them is not enough. With three items, check the chance of each.',
      sameAs: 'full range each time',
    },
    'a shuffle that needs at least one item': {
      hint: 'Mistakes hide at the edges. What is the smallest array of all?',
      edit: {
        'for (let last = items.length - 1; last > 0; last--) {':
          'let last = items.length - 1;\n  do {',
        'pick(last + 1)); }':
          'pick(last + 1));\n  } while (--last > 0);',
      },
    },
  },
};
