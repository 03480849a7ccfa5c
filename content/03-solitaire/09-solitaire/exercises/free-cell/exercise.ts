import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Add a free cell',
  revision: '0a27c1610f17',
  task: `A free cell is a parking place. When empty it takes any one
    face-up card, but never a run. When full it takes nothing. Its card
    may go on to any pile that will have it.

    Finish \`FreeCell\`, and leave \`move\` as it is. Before you write a
    rule, ask whether some pile already enforces it.`,
  hints: [
    'A column already refuses to give a hidden card, and the inherited `choose` already picks only the top card of a run.',
    'What is left is the one thing that only the cell knows: whether it has room.',
    'In `whyNotTake`, return `null` if `this.isEmpty()`, and otherwise a sentence.',
  ],
  mistakes: {
    'another type test': {
      advice:
        'The rule is in `move`, which now has to know about free cells, and any other code that asks the cell gets a wrong answer. Put `move` back as it was, and let `whyNotTake` say whether there is room.',
      shownBy: 'The cell knows its rules with no help from move',
      edit: {
        'if (this.isEmpty()) return null;': 'return null;',
        'if (whyNotMove(':
          'if (target instanceof FreeCell && !target.isEmpty()) return false; if (whyNotMove(',
      },
    },
    'a list of allowed targets': {
      advice:
        'Your cell gives only to the classes that it has heard of, so the next new pile would mean changing it. Drop the type test: the target decides what it takes.',
      edit: {
        'export class FreeCell extends Pile {': `import { Foundation } from '#lib/games/solitaire/foundation.ts';
          import { Tableau } from '#lib/games/solitaire/tableau.ts';
          export class FreeCell extends Pile {
            override whyNotGive(target: Pile): Refusal {
              const isKnown = target instanceof Tableau || target instanceof Foundation;
              return isKnown ? super.whyNotGive(target) : 'Not there.';
            }`,
      },
    },
    'never full': {
      advice:
        'Your cell takes a second card on top of the first. It should say yes only while it is empty.',
      edit: { 'if (this.isEmpty()) return null;': 'return null;' },
    },
    'the answer is backwards': {
      advice:
        'Your cell takes a card only when it is full. The question is why not: `null` means that there is no objection, and a sentence means no.',
      edit: { 'if (this.isEmpty())': 'if (!this.isEmpty())' },
    },
  },
};
