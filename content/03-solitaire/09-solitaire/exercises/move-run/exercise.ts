import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Move a run',
  revision: '49dc99b82198',
  task: `Here a column is a plain array, with its top card last. Write
    \`moveRun\`. If a face-up card of \`source\` fits on \`target\`, move
    that card and all that lie on it, and return \`true\`. Otherwise
    change nothing, and return \`false\`.

    \`fits(card, target)\` is given. It knows about ranks, colours and
    empty columns, but it does not look at \`card.faceUp\`.`,
  hints: [
    'Do it in two halves: first find where the run begins, touching nothing. Only then move cards.',
    'Go through `source` by index. Pass over a card that is face down, or that does not fit.',
    '`source.splice(index)` removes everything from `index` on and returns it in order. `target.push(...run)` adds all of it.',
  ],
  reorder: true,
  mistakes: {
    reversed: {
      advice:
        'The run arrives upside down. Taking cards off the top one by one, and putting each straight down, reverses them. Lift the run in one piece.',
      edit: { '...run': '...run.reverse()' },
    },
    'takes hidden cards': {
      advice:
        'A face-down card moved because it happened to fit. `fits` does not look at `faceUp`, so you must.',
      edit: { '!card.faceUp ||': '' },
    },
    'removes before checking': {
      advice:
        'When the move is refused, cards vanish. You lift them off the source before you know that the target wants them. Look first, and take afterwards.',
      file: 'wrong-hasty.ts',
      shownBy: 'If nothing fits, nothing changes',
    },
    'crashes with no face-up card': {
      advice:
        'With no face-up card, your search for the first one ends at -1 or past the end, and the card there is `undefined`. Such a column has nothing to give: return `false`.',
      edit: {
        'let index = 0;':
          'let index = source.findIndex((card) => card.faceUp);',
      },
    },
    'the whole run or nothing': {
      advice:
        'You try only the first face-up card. A run may be split: any of its cards can be the one that fits.',
      edit: {
        'if (!card.faceUp || !fits(card, target)) continue;':
          'if (!card.faceUp) continue; if (!fits(card, target)) return false;',
      },
    },
    'copies the run': {
      advice:
        'The run is now in both columns. `slice` copies cards out of an array and leaves them there; `splice` removes them.',
      edit: { 'source.splice(index)': 'source.slice(index)' },
    },
    'part of the run is left': {
      advice:
        'A long run is broken, and its last cards stay behind. Everything that lies on the card goes with it: `splice` with no count takes all the rest.',
      edit: { 'source.splice(index)': 'source.splice(index, 2)' },
      also: [
        { edit: { 'source.splice(index)': 'source.splice(index, 1)' } },
      ],
    },
  },
};
