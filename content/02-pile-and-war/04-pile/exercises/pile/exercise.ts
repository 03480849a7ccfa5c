import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Build a pile',
  revision: '72173b9f0fb0',
  task: `Finish \`Pile\`. \`Pile.of\` makes a pile from an array, whose
    first card is the top, and leaves the array as it is. \`takeTop\`
    throws an error if the pile is empty. Iterating goes from the top down.

    Shuffling, sorting and \`fullDeck\` are built on your methods, so you
    may store the cards however you like.`,
  hints: [
    'Decide which end of the array is the top, and keep to it. The iterator you were given starts at index 0.',
    '`shift` and `unshift` work at index 0; `pop` and `push` work at the other end. On an empty array, `shift` gives `undefined` and throws nothing.',
    'In `of`, make a `new Pile()` and put each card at its bottom. The pile then has an array that nobody else holds.',
  ],
  mistakes: {
    'extends Array': {
      advice:
        'Your pile is an array, so anyone can `splice` a card out of its middle. Let it have an array, in a private field, and offer only the seven operations.',
      edit: { 'class Pile': 'class Pile extends Array' },
      shownBy: 'A pile offers no way into its middle',
    },
    'static storage': {
      advice:
        'All your piles share one store of cards. A `static` field, like a variable outside the class, exists once. Each pile needs a field of its own.',
      edit: {
        'readonly #cards: Card[] = [];':
          'static all: Card[] = []; readonly #cards = Pile.all;',
      },
      shownBy: 'Each pile has its own cards',
    },
    'keeps the caller’s array': {
      advice:
        'Your pile keeps the very array it was given, so whoever holds that array can change the pile. Copy the cards out of it.',
      edit: {
        'readonly #cards': '#cards',
        'for (const card of cards) pile.putAtBottom(card);':
          'pile.#cards = cards;',
      },
      shownBy: 'A pile does not share the array it was made from',
    },
    'ends swapped': {
      advice:
        'Your methods disagree about which end is the top. If the top is index 0, then `takeTop` and `putOnTop` both work there, and only `putAtBottom` works at the far end.',
      edit: { 'shift()!': 'pop()!' },
      also: [
        {
          edit: {
            '.push(card)': '.splice(0, 0, card)',
            '.unshift(card)': '.push(card)',
          },
        },
        { edit: { '.unshift(card)': '.push(card)' } },
      ],
      shownBy: 'Cards go in at either end, and come off the top',
    },
    'an empty take gives undefined': {
      advice:
        'On an empty pile, your `takeTop` returns `undefined`, which will pass for a card until something far away breaks. Check `isEmpty()` and throw an error at once.',
      edit: {
        "if (this.isEmpty()) throw new Error('The pile is empty.');":
          '',
      },
    },
    'empties the caller’s array': {
      advice:
        'Making a pile takes the cards out of the caller’s array. `shift` and `pop` change an array; `for … of` only reads it.',
      edit: {
        'for (const card of cards)':
          'for (const card of cards.splice(0))',
      },
    },
  },
  play: {
    game: 'war',
    replaces: '#lib/games/war/pile.ts',
    iterate: ['Pile'],
  },
};
