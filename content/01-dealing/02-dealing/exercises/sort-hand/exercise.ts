import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Arrange a hand',
  revision: '42064d18ae4a',
  task: `Write \`arranged\`. It returns a new array with the cards of
    \`hand\` in order: clubs, diamonds, hearts and spades, and each suit
    from ace to king. The array that it is given must keep its order.`,
  hints: [
    '`sort` rearranges the array that it is called on, so begin with a copy: `[...hand]`.',
    '`SUITS.indexOf(card.suit)` turns a suit into a number from 0 to 3, and numbers can be subtracted.',
    'In the comparator, subtract the suits’ numbers. If that is not 0, return it. Otherwise return `a.rank - b.rank`.',
  ],
  play: {
    game: 'four-hands',
    replaces: 'four-hands/steps.ts',
    exports: { arranged: 'arranged' },
  },
  mistakes: {
    'no comparator': {
      advice:
        'With no comparator, `sort` turns each card into text and compares the texts. Every card’s text is `[object Object]`, so they all tie and none moves. Tell `sort` how to compare two cards.',
      file: 'starter.ts',
      edit: { 'return []': 'return [...hand].sort()' },
    },
    'boolean comparator': {
      advice:
        'No card moves. Does your comparator return `true` or `false`? Those count as 1 and 0, so `sort` never hears “`a` goes first”, which takes a negative number. Subtract instead of comparing.',
      edit: {
        'return bySuit': 'return bySuit > 0',
        'a.rank - b.rank': 'a.rank > b.rank',
      },
    },
    'changes the caller’s array': {
      advice:
        'You have rearranged the caller’s array. The parameter `hand` is an alias of it, and `sort` works in place. Sort a copy.',
      edit: { '[...hand]': 'hand' },
      shownBy: 'The caller’s array keeps its order',
    },
    'rank before suit': {
      advice:
        'Your cards are in order of rank, and the suits are mixed. Compare the suits first, and look at the ranks only when the suits are the same.',
      edit: { 'bySuit !== 0': 'a.rank === b.rank' },
      also: [{ edit: { 'if (bySuit !== 0) return bySuit;': '' } }],
    },
    'suit only': {
      advice:
        'The suits are together, but each is in the order it was dealt. When two suits are the same, let the ranks decide.',
      edit: { 'a.rank - b.rank': '0' },
    },
    'ranks as text': {
      advice:
        'Your ten comes before your two, as it would in a dictionary: the ranks are being compared as text. Subtract them as numbers.',
      edit: {
        'a.rank - b.rank': '`${a.rank}`.localeCompare(`${b.rank}`)',
      },
    },
    backwards: {
      advice:
        'You have the order backwards. A negative result puts `a` first, so for rising order subtract `b` from `a`.',
      edit: { 'a.rank - b.rank': 'b.rank - a.rank' },
      also: [
        { edit: { 'return bySuit': 'return -bySuit' } },
        { edit: { 'return copy': 'return copy.reverse()' } },
      ],
    },
  },
};
