import type { ExerciseSpec } from 'faceup/exercise';

const LOOP = 'while (!from.isEmpty()) { const card = from.takeTop();';

export const exercise: ExerciseSpec = {
  title: 'Move a whole pile',
  revision: '042f61c49a01',
  task: `Write \`moveAllTo\`. It moves every card of \`from\` to the bottom
    of \`to\`, in the order they had, and leaves \`from\` empty. If both are
    the same pile, nothing changes.`,
  reorder: true,
  hints: [
    'To move a card is to take it from one pile and put it in another. A `for` loop over a pile takes nothing.',
    'The top card of `from` must end up highest of those that move. At the bottom of `to`, should it go in first or last?',
    'Loop until `from` is empty. Before that, return at once if `from === to`.',
  ],
  mistakes: {
    'source not emptied': {
      advice:
        'The cards are now in both piles. Iterating shows you a card and leaves it where it is. Use `takeTop`, so that it leaves one pile as it joins the other.',
      edit: { [LOOP]: 'for (const card of from) {' },
      shownBy: 'No card is left behind',
    },
    reversed: {
      advice:
        'The cards arrive upside down. Putting on top reverses a run of cards, and needs undoing. Putting at the bottom does not: the first card in stays highest.',
      edit: {
        [LOOP]:
          'for (const card of [...from].map(() => from.takeTop()).reverse()) {',
      },
      shownBy: 'The cards go under the others, in the order they had',
    },
    'on top': {
      advice:
        'The cards land on top of the others, and one at a time, which also reverses them. Use `putAtBottom`.',
      edit: { putAtBottom: 'putOnTop' },
      shownBy: 'The cards go under the others, in the order they had',
    },
    'never ends when the target is itself': {
      advice:
        'When `from` and `to` are one pile, each card that you move comes straight back, so the loop never runs out of cards. Two parameters can be aliases: check for that with `===` first.',
      edit: { 'if (from === to) return;': '' },
    },
  },
  play: {
    game: 'war',
    replaces: 'war/pile-extras.ts',
    exports: { moveAllTo: 'moveAllTo' },
    values: { hands: '7C 2C 3C KC / 7D 5D 6D 9D' },
  },
};
