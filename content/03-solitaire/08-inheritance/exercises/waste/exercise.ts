import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'The waste shows its cards',
  revision: '2dd22c189b75',
  task: `Every card in the waste lies face up, whichever way it arrived.
    Override \`add\` to see to that, and leave the storing of the card to
    \`Pile\`. A card has a \`faceUp\` field, and \`turn()\` turns it over.`,
  hints: [
    'Your `add` replaces the inherited one. Whatever that did now happens only if you ask for it.',
    '`turn()` does not mean “turn up”. What does it do to a card that is face up already?',
    'Turn the card if `!card.faceUp`. Then call `super.add(card)`.',
  ],
  play: {
    game: 'solitaire',
    replaces: '#lib/games/solitaire/waste.ts',
  },
  mistakes: {
    'always flips': {
      advice:
        'A card that arrives face up ends face down. `turn()` turns a card over whichever way it lies, so call it only when `faceUp` is false.',
      edit: { 'if (!card.faceUp)': '' },
    },
    'omits super': {
      advice:
        'The waste stays empty. An override runs instead of the inherited method, not before it, so nothing stores the card. Call `super.add(card)`.',
      edit: { 'super.add(card);': '' },
    },
    'calls itself': {
      advice:
        '`this.add` starts looking at the object’s own class, and finds the very method that you are in, again and again. `super.add` starts one class higher.',
      edit: { 'super.add': 'this.add' },
    },
    'never turns': {
      advice:
        'The card is stored, but still face down. Before you hand it to `super.add`, turn it if it needs turning.',
      edit: { 'if (!card.faceUp) card.turn();': '' },
    },
    'stores the card itself': {
      advice:
        'That works today, but it repeats `Pile.add`, and would miss any change made there. Hand the card to `super.add`.',
      edit: { 'super.add': 'this.cards.push' },
    },
  },
};
