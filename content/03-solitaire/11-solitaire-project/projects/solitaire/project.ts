import type { ProjectSpec } from 'faceup/project';

export const project: ProjectSpec = {
  title: 'Solitaire',
  play: 'Play on the felt',
  questions: [
    'What do all your piles share, and what does each kind decide for itself? Why did you draw the line there?',
    'What does your model know of the controller and the view? What could a faulty view do to a game?',
  ],
  changes: {
    cell: {
      'cell.ts': null,
      'game.ts': {
        "import { Cell } from './cell.ts';": '',
        'this.#piles.push(new Cell());': '',
      },
    },
  },
  advice: {
    'The piles are no family': {
      sign: { kind: 'no family' },
      why: `Then the rules of every kind of pile lie side by side, told
        apart by tests, and a new kind means a new branch in each.
        Give the piles one parent or one interface, and let each kind
        answer for itself.`,
      shownBy: [{ folder: 'one-class' }],
    },
    'A pile is asked what kind it is': {
      sign: { kind: 'kind test' },
      why: `Each such test must be found and mended when a new kind of
        pile arrives. Ask the pile what you really want to know, with
        a method that each kind overrides.`,
      shownBy: [
        {
          edit: {
            'game.ts': {
              'return this.#piles[pile].turnTop();':
                'return this.#piles[pile] instanceof Column && this.#piles[pile].turnTop();',
            },
          },
        },
      ],
    },
    'An override breaks its parent’s promise': {
      sign: { kind: 'refused override' },
      why: `Code that has a parent in its hand must be able to trust
        any child. If this kind cannot do the job, move the method down
        to the kinds that can, or let it answer “no” in a way that the
        parent allows.`,
      shownBy: [
        {
          edit: {
            'piles.ts': {
              'export class Foundation extends Pile {':
                "export class Foundation extends Pile {\n override turnTop(): boolean { throw new Error('Not supported.'); }",
            },
            'game.ts': {
              'return this.#piles[pile].turnTop();':
                'return pile > 5 && this.#piles[pile].turnTop();',
            },
          },
        },
      ],
    },
    'The model knows the view': {
      sign: { kind: 'calls out', madeBy: 'newGame', to: 'View' },
      why: `The rules then cannot run without a screen of just that
        shape. Let the model answer questions and return results, and
        leave it to the controller to tell the view.`,
      shownBy: [
        {
          edit: {
            'game.ts': {
              'isWon(): boolean {':
                'drawOn(view: { show(piles: Shown[][]): void }): void { view.show(this.layout()); }\n isWon(): boolean {',
            },
            'controller.ts': {
              'this.view.show(this.game.layout());':
                'this.game.drawOn(this.view);',
            },
          },
        },
      ],
    },
    'The view gets live cards': {
      sign: { kind: 'live argument', to: 'View.show' },
      why: `So the view holds a part of your model. It could turn a
        card or empty a pile, behind the back of every rule. Give it
        new arrays of new, plain objects.`,
      shownBy: [
        {
          edit: {
            'card.ts': {
              'return { rank: this.rank, suit: this.suit, faceUp: this.#faceUp };':
                'return this;',
              'isFaceUp(): boolean {':
                'get faceUp(): boolean { return this.#faceUp; }\n isFaceUp(): boolean {',
            },
          },
        },
      ],
    },
  },
};
