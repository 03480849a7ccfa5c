import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'A two-click controller',
  revision: '540b00f25bce',
  task: `Write \`click\`, for piles numbered 0 to 12. A first click selects
    its pile and calls \`view.mark(pile)\`, unless \`model.isEmpty(pile)\`.

    A second click always ends the selection, with \`view.mark(null)\`. If
    it is on another pile, call \`model.move(from, to)\`, which says
    whether the move was made. Then call \`view.update()\` if it was, and
    \`view.complain()\` if not. Here the stock is clicked like any other pile.`,
  hints: [
    '`this.#source` says which state you are in. Write one branch for each of the two states.',
    'There are three ways out of the second state: the same pile, a move made, and a move refused. All three end the selection.',
    'Copy `this.#source` into a local variable, and clear the field and the mark. Only then think about the move.',
  ],
  mistakes: {
    'the selection survives a refusal': {
      advice:
        'After a refused move your controller is still waiting for a target, so the player’s next click tries another move from the old pile. Every second click ends the selection, whatever the model says.',
      shownBy: 'After a refusal, the next click is a first click',
      edit: {
        'else this.view.complain();':
          'else { this.view.complain(); this.#select(source); }',
      },
    },
    'rules copied into the controller': {
      advice:
        'Your controller turns some moves down without asking. That is a second copy of the rules, and it is wrong as soon as the model’s rules change. Pass every move on, however hopeless.',
      shownBy:
        'Under house rules that allow anything, every move is tried',
      edit: {
        'if (pile === source) return;':
          'if (pile === source) return; if (pile === 0) return this.view.complain();',
      },
    },
    'pile 0 is taken for no pile': {
      advice:
        'The stock can never be a source. In a condition, `0` counts as false just as `null` does, so compare with `=== null`.',
      edit: { 'source === null': '!source' },
    },
    'the view is not told': {
      advice:
        'The model makes the move, but the picture stays as it was. Nothing tells the view unless you do: call `view.update()`.',
      edit: {
        'if (this.model.move(source, pile)) this.view.update(); else':
          'if (!this.model.move(source, pile))',
      },
    },
    'the mark stays': {
      advice:
        'Your controller forgets the selection, but the view still shows it. Whenever `#source` changes, call `view.mark` with the new value.',
      edit: { 'this.#select(null);': 'this.#source = null;' },
    },
    'the selection survives a move': {
      advice:
        'After a move is made, the next click is taken for another target. Every second click ends the selection: set `#source` to `null` on every path.',
      edit: {
        'pile)) this.view.update();':
          'pile)) { this.view.update(); this.#source = source; }',
      },
    },
  },
};
