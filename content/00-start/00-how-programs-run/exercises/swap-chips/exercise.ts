import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Swap the chips',
  revision: '01e32812eaa3',
  task: `After \`swapChips(ada, bo)\`, each player should have the chips
    that the other had. This version runs without complaint and does
    nothing. Find out why, and mend it.`,
  hints: [
    'Open the failed test in the debugger and step with Objects showing. What changes: the arrows, or the boxes?',
    '`a` and `b` belong to this call’s frame, and vanish with it. To leave a mark, change a field of an object.',
    'Keep the number `a.chips` in `held`. Then assign to `a.chips`, and then to `b.chips`.',
  ],
  mistakes: {
    'swaps the parameters': {
      advice:
        'Neither player has changed. Assigning to `a` or `b` only moves an arrow in this call’s frame, and the frame is thrown away. Assign to something after a dot.',
      file: 'starter.ts',
    },
    'overwrites before saving': {
      advice:
        'Both players end with the same chips: one number was overwritten before it was read. Save it first, and save the number itself. `held = a` saves only an arrow, to the very object that you are about to change.',
      edit: {
        'held = a.chips': 'held = a',
        '= held;': '= held.chips;',
      },
      also: [
        {
          file: 'other.ts',
          edit: {
            '[a.chips, b.chips] = [b.chips, a.chips]':
              'b.chips = a.chips; a.chips = b.chips',
          },
        },
      ],
    },
    'adds and subtracts': {
      advice:
        'Swapping by arithmetic works for two players. But when `a` and `b` lead to one object, `a.chips - b.chips` is always 0. Use a third variable.',
      edit: {
        'const held = a.chips': 'a.chips += b.chips',
        'a.chips = b.chips': 'b.chips = a.chips - b.chips',
        'b.chips = held': 'a.chips -= b.chips',
      },
    },
  },
};
