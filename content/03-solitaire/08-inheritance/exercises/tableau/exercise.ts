import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'The tableau’s answer',
  revision: '7fbb1ae69f90',
  task: `An empty column takes only a king. Otherwise its top card must
    be face up, and the new card must be one rank lower and of the other
    colour. Write \`whyNotTake\`, and remember that it is only a question:
    the pile must be the same afterwards.

    \`Column\` is a \`Pile\` that already knows how to turn cards and give
    them away, so that the game can be played on your class.`,
  hints: [
    'It has the shape of the foundation’s rule, with three reasons to refuse where that had two.',
    'A card has `faceUp`, `rank` and `isRed()`. Two cards are of one colour when their `isRed()` answers are equal.',
    'After the empty case, refuse if `!top.faceUp`, if `card.rank !== top.rank - 1`, and if `card.isRed() === top.isRed()`.',
  ],
  play: {
    game: 'solitaire',
    replaces: '#lib/games/solitaire/tableau.ts',
  },
  mistakes: {
    'suit for colour': {
      advice:
        'Your column puts a diamond on a heart. Another suit is not enough: the colour must change. Compare `isRed()`.',
      edit: {
        'card.isRed() === top.isRed()': 'card.suit === top.suit',
      },
    },
    'ignores a face-down top': {
      advice:
        'Your column builds on a card that the player has not seen. The program can read a hidden card’s rank, but the rules must not: check `faceUp` first.',
      edit: {
        "if (!top.faceUp) return 'Turn the top card first.';": '',
      },
    },
    'changes the pile while asking': {
      advice:
        'Merely asking changed the column. The game asks more than once, and often moves nothing. Look with `top()`, not `takeTop()` or `pop()`, and leave the adding to the game.',
      shownBy: 'Asking changes nothing',
      edit: { 'this.top()': 'this.takeTop()' },
      also: [
        { edit: { 'return null;': 'this.add(card); return null;' } },
      ],
    },
    'builds upwards': {
      advice:
        'Your column climbs, as a foundation does. A column descends: on an eight goes a seven.',
      edit: { 'top.rank - 1': 'top.rank + 1' },
    },
    'anything on empty': {
      advice:
        'Your empty column takes any card, which makes the game a good deal easier. Only a king may start one.',
      edit: {
        "card.rank === KING ? null : 'Start with a king.'": 'null',
      },
    },
  },
};
