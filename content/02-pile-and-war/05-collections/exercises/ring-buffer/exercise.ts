import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Bend an array into a ring',
  revision: '844c837bdc3e',
  task: `Write the four operations and the iterator. A card stays in its
    slot until it is taken, or until the ring is full and must grow, so
    do not use \`shift\`, \`unshift\` or \`splice\`. \`takeTop\` throws an
    error if the pile is empty.`,
  hints: [
    'Keep the number of cards in a field. The card `n` places below the top is then in slot `(top + n) % length`. Get `putAtBottom`, `takeTop` and the iterator working first.',
    'The slot before `top` is `(top - 1 + length) % length`. Without the `+ length`, it can be negative.',
    'Before adding to a full ring, grow it. `[...this]` gives the cards from the top down: follow them with as many `null`s, make that the new `#slots`, and set `#top` to 0.',
  ],
  mistakes: {
    'negative remainder': {
      advice:
        'Stepping back from slot 0 takes you to slot -1, because `-1 % 4` is -1. An array accepts that as the name of a new property, so nothing goes wrong until later. Add the length before you take the remainder.',
      edit: { '(index + this.#slots.length) %': 'index %' },
      shownBy: 'Cards put on top come round the start',
    },
    'full taken for empty': {
      advice:
        'With four cards in four slots, your pile says that it is empty. The end has come round to meet the top, and two equal indexes cannot tell full from empty. Count the cards, or grow before the last slot is used.',
      edit: {
        'return this.#size === 0;':
          'return this.#top === this.#wrap(this.#top + this.#size);',
      },
      shownBy: 'A full ring is not empty',
    },
    'growth scrambles the order': {
      advice:
        'Growing spoils the order. When the cards have come round the end, slot order is not pile order, so you cannot copy slot for slot. Copy from the top down into a new array, and only then set `#top` to 0.',
      edit: { '[...this, ...spare]': '[...this.#slots, ...spare]' },
      also: [
        {
          edit: {
            '[...this, ...spare]; this.#top = 0;':
              '[...this.#slots, ...spare];',
          },
        },
        { edit: { '...spare]; this.#top = 0;': '...spare];' } },
      ],
      shownBy: 'A ring that has come round grows in order',
    },
    'never grows': {
      advice:
        'The fifth card lands on the first, because your ring has only four slots. Before each put, check whether it is full, and if so move the cards to a bigger array.',
      edit: {
        'if (this.#size < this.#slots.length) return;': 'return;',
      },
      shownBy: 'A ring that has come round grows in order',
    },
    unshifts: {
      advice:
        'The cards are right, but `unshift` moves every one of them along, which is the cost that a ring avoids. Step `#top` back by one slot, and put the card there.',
      edit: {
        'this.#top = this.#wrap(this.#top - 1); this.#slots[this.#top] = card;':
          'this.#slots = [...this, null]; this.#slots.unshift(card); this.#top = 0;',
      },
      shownBy: 'No array is shifted, unshifted or spliced',
    },
  },
  play: {
    game: 'war',
    replaces: '#lib/games/war/pile.ts',
    iterate: ['Pile'],
    values: { seed: '61' },
  },
};
