import type { ExerciseSpec } from 'faceup/exercise';

const COPY = 'piles.map((pile) => pile.map(copyOf))';

export const exercise: ExerciseSpec = {
  title: 'Undo',
  revision: 'b564e1b9399a',
  task: `Finish \`History\`. Just before each move the game calls
    \`save\` with its piles, and then goes on to change those very arrays
    and cards. \`undo\` returns the piles as they were at the latest
    \`save\`, and forgets that one, so that the next call goes further
    back. With nothing left, it returns \`null\`.`,
  hints: [
    'The last position saved is the first one wanted. You know a collection that works like that.',
    'Whatever the game can change, you must copy: the list of piles, each pile, and each card.',
    'A copy of a card is `new SolitaireCard(card.rank, card.suit)`, turned if the original is face up. Two nested `map`s reach every card.',
  ],
  mistakes: {
    'the piles are shared': {
      advice:
        'Undo gives back the position after the move. You saved references to the game’s own piles, so the move changed your record too. Even `[...piles]` copies only the outer array: copy each pile.',
      edit: { [COPY]: 'piles' },
      also: [{ edit: { [COPY]: '[...piles]' } }],
    },
    'a shallow copy shares cards': {
      advice:
        'Cards go back to their piles, but one that was turned stays face up. Your arrays are new and the cards in them are not, so `turn` reached into your record. Copy the cards too.',
      edit: { 'pile.map(copyOf)': '[...pile]' },
    },
    'one level only': {
      advice:
        'Only the last move can be undone, because each `save` replaces the one before. Keep them all in an array, and take from its end.',
      edit: {
        'this.#saved.push(':
          'this.#saved.length = 0; this.#saved.push(',
      },
    },
    'oldest first': {
      advice:
        'Undo jumps to the start of the game. The position saved last must come back first: add and take at the same end.',
      edit: { 'this.#saved.pop()': 'this.#saved.shift()' },
    },
    'copies lie face down': {
      advice:
        'Every card comes back face down, as a new `SolitaireCard` always is. Turn the copy if the original is face up.',
      edit: { 'if (card.faceUp) copy.turn();': '' },
    },
    'copies are not cards': {
      advice:
        'Your copies have a card’s fields but none of its methods. Spreading an object, or sending it through JSON, loses its class. Make each with `new SolitaireCard`.',
      edit: { 'return copy;': 'return { ...copy } as SolitaireCard;' },
    },
    'undo only looks': {
      advice:
        'The same position comes back every time. `undo` must forget the position that it returns: keep them all in an array, and take the last off with `pop`.',
      edit: { 'this.#saved.pop()': 'this.#saved.at(-1)' },
    },
    'copies lie face up': {
      advice:
        'Every card comes back face up. Turn the copy only if the original is face up.',
      edit: { 'if (card.faceUp) copy': 'copy' },
    },
    'one array for every history': {
      advice:
        'One game’s undo brings back another game’s piles. An array outside the class, or a `static` one, exists once. Give each `History` its own.',
      edit: {
        'readonly #saved: Piles[] = [];':
          'static all: Piles[] = []; readonly #saved = History.all;',
      },
    },
  },
};
