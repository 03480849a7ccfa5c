import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Write a fair shuffle',
  revision: '25cb3e1ec441',
  task: `Write \`shuffle\`, which rearranges \`items\` in place so that
    every order is exactly as likely as every other. \`pick(n)\` gives a
    whole number from 0 to \`n - 1\`, and must be your only source of
    chance.

    The tests take no samples. They try every answer that \`pick\` could
    give, and add up the chances.`,
  hints: [
    'Three cards have 3 × 2 × 1 orders. So make one choice among three, and then one among two.',
    'Choose the card for the last place from all of them, and leave it there. Then choose for the place before it, from the cards that remain.',
    'Count `last` down from `items.length - 1`, and swap place `last` with place `pick(last + 1)`.',
  ],
  mistakes: {
    'calls Math.random': {
      advice:
        'Your shuffle calls `Math.random`, which no test can steer and no seed can repeat. Where you have `Math.floor(Math.random() * n)`, write `pick(n)`.',
      edit: {
        'pick(last + 1)': 'Math.floor(Math.random() * (last + 1))',
      },
      shownBy: 'All chance comes from pick',
    },
    'loses a card': {
      advice:
        'A card is lost. Was it overwritten? Writing to a place wipes out the card that was there, so hold that card in a variable first, as `swap` does.',
      edit: {
        'swap(items, last, pick(last + 1))':
          'items[last] = items[pick(last + 1)]',
      },
      shownBy: 'No card is lost or copied',
    },
    'full range each time': {
      advice:
        'You pick from the whole array every time. For three cards that makes 27 paths (or 9), which cannot be shared equally among 6 orders. Pick only among the cards not yet placed.',
      edit: {
        'last > 0': 'last >= 0',
        'pick(last + 1)': 'pick(items.length)',
      },
      also: [{ edit: { 'pick(last + 1)': 'pick(items.length)' } }],
      shownBy: 'The six orders of three cards are equally likely',
    },
    'never swaps with itself': {
      advice:
        'No card can stay where it was, so most orders never come up. A card must be able to swap with itself: include its own place in the range you pick from.',
      edit: { 'pick(last + 1)': 'pick(last)' },
    },
    'random comparator': {
      advice:
        '`sort` needs a comparator that gives consistent answers. With random ones, the result depends on which pairs `sort` happens to ask about, and some orders are favoured. Place the cards one at a time instead.',
      file: 'starter.ts',
      edit: {
        '// Put the items in a random order.':
          'items.sort(() => pick(2) - 0.5);',
      },
      shownBy: 'The six orders of three cards are equally likely',
    },
  },
  play: {
    game: 'war',
    replaces: '#lib/cards/shuffles.ts',
    exports: { fisherYates: 'shuffle', swapWithAny: 'shuffle' },
  },
};
