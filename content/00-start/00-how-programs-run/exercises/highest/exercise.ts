import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'The highest rank',
  revision: '6af08c9b334a',
  task: `Write \`highest\`, which returns the largest number in \`ranks\`,
    or \`undefined\` if there are none. A rank runs from 1 to 13. Leave
    the array as you found it.`,
  hints: [
    'You need no sort. Walk through the ranks, and remember the best so far.',
    'Start with `let best = ranks[0]`. What is that, if the array is empty?',
    'In `for (const rank of ranks)`, replace `best` whenever `rank > best`.',
  ],
  mistakes: {
    'sorts as text': {
      advice:
        'Your nine beats a ten, as it would in a dictionary. A bare `sort()` compares text. Give it `(a, b) => a - b`, or use a loop.',
      file: 'other.ts',
      edit: { '(a, b) => a - b': '' },
      shownBy: 'A ten beats a nine',
    },
    'sorts the caller’s array': {
      advice:
        'You have rearranged the caller’s array: `ranks` is a reference to it, and `sort` works in place. Sort a copy, `[...ranks]`, or use a loop.',
      file: 'other.ts',
      edit: { '[...ranks]': 'ranks' },
      also: [
        {
          file: 'other.ts',
          edit: { '[...ranks]': 'ranks', 'a - b).at(-1)': 'b - a)[0]' },
        },
      ],
      shownBy: 'The caller’s array keeps its order',
    },
    'a number for an empty hand': {
      advice:
        'With no ranks you return a number, as though the hand held such a card. Starting from 0 does that, and so does `Math.max`. Return `undefined` for an empty array.',
      edit: { 'ranks[0]': '0' },
      also: [
        { edit: { 'ranks[0]': '-1' } },
        { edit: { 'return best': 'return Math.max(...ranks)' } },
      ],
    },
    'reads outside the array': {
      advice:
        'You always get `undefined`. That is what an index outside the array gives, such as `-1` or `length`, and also what a function gives that never reaches a `return`.',
      edit: { 'ranks[0]': 'ranks[-1]' },
    },
    'loops over the indexes': {
      advice:
        'Your loop sees `"0"`, `"1"` and `"2"`: `for … in` gives the indexes, as text. The loop that gives the items is `for … of`.',
      edit: { 'rank of': 'rank in' },
    },
  },
};
