import type { ExerciseSpec } from 'faceup/exercise';

const HIDDEN = 'if (!card.faceUp) return { faceUp: false };';
const SHOWN =
  'return { faceUp: true, rank: card.rank, suit: card.suit };';

export const exercise: ExerciseSpec = {
  title: 'Tell the view just enough',
  revision: '1b8b7f536071',
  task: `Suppose that the view is on the player’s phone, where anything
    you send can be read. Write \`pileData\`, which describes one pile in
    plain objects, bottom first. A spread pile shows all its cards, and
    any other only its top card, if it has one.

    Send nothing that the player could not see on a real table, and
    nothing through which the view could change the game.`,
  hints: [
    'There are two decisions: which cards to describe, and what to say of each.',
    '`cards.slice(-1)` is an array of the last card, or of none. `map` then makes a new array of new objects.',
    'For a face-down card return `{ faceUp: false }`. For the others, build an object with `faceUp`, `rank` and `suit`.',
  ],
  reorder: true,
  mistakes: {
    'live cards handed out': {
      advice:
        'The view is holding the game’s own cards, and whatever it does to them, it does to the game. A card has the right fields, so the types allow it, but you must build a new object for each.',
      shownBy: 'A view that scribbles on its data cannot hurt the game',
      edit: { [SHOWN]: 'return card;' },
      also: [{ edit: { [HIDDEN]: '', [SHOWN]: 'return card;' } }],
    },
    'hidden rank included': {
      advice:
        'A face-down card’s data still names it, and you are trusting the view not to look. Return `{ faceUp: false }` and nothing more.',
      shownBy: 'A face-down card says nothing else',
      edit: {
        '{ faceUp: false }; return':
          '{ faceUp: false, rank: card.rank }; return',
      },
      also: [
        { edit: { [HIDDEN]: '', [SHOWN]: 'return { ...card };' } },
      ],
    },
    'buried cards included': {
      advice:
        'You send the whole waste, though only its top card can be seen. Use `isSpread` to decide which cards to describe.',
      edit: { 'isSpread ? cards : cards.slice(-1)': 'cards' },
    },
    'the top of an empty pile': {
      advice:
        'An empty pile has no top card, so you ask `undefined` which way up it lies. `cards.slice(-1)` copes with that by itself.',
      edit: { 'cards.slice(-1)': '[cards[cards.length - 1]]' },
    },
    'takes the top card': {
      advice:
        'Describing a pile takes its top card away. `splice` and `pop` remove what they return; `slice` only copies it.',
      edit: { 'cards.slice(-1)': 'cards.splice(-1)' },
    },
  },
};
