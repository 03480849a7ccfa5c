import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Fight a duel',
  revision: 'c0dcf7e90d62',
  task: `Finish \`duel\`. Each hand has at least one card. The higher
    rank wins, and aces are high. Both cards go under the winner’s hand,
    the loser’s card first. On a tie, each card goes back on top of the
    hand that it came from. Return who won.

    A pile has \`takeTop()\`, \`putOnTop(card)\` and \`putAtBottom(card)\`.`,
  hints: [
    'There are three outcomes, and in each of them both cards must end up in a pile.',
    'An ace has rank 1. Write a small function that gives 14 for an ace and the rank for any other card, and compare what it returns.',
    'If player one wins: `one.putAtBottom(second)`, then `one.putAtBottom(first)`. For player two the order is the other way round.',
  ],
  mistakes: {
    'suit breaks ties': {
      advice:
        'Two cards of one rank have a winner in your duel, so there could never be a war. Suits count for nothing here, and neither player wins by default. Treat equal ranks as a third case.',
      edit: {
        'strength(second);':
          'strength(second) || (first.suit > second.suit ? 1 : -1);',
      },
      also: [
        {
          edit: {
            'strength(second);':
              'strength(second) || (first.suit < second.suit ? 1 : -1);',
          },
        },
        { edit: { 'lead < 0': 'lead <= 0' } },
        { edit: { 'lead > 0': 'lead >= 0' } },
      ],
    },
    'aces are low': {
      advice:
        'Your ace loses to everything, because its `rank` is 1. Count it as 14 when you compare, and leave the card itself alone.',
      edit: { 'KING + 1': 'ACE' },
    },
    'winnings on top': {
      advice:
        'The cards that were won go on top of the hand, so the winner plays one of them again at once and the rest never get a turn. Use `putAtBottom`.',
      edit: {
        'one.putAtBottom(second); one.putAtBottom(first);':
          'one.putOnTop(second); one.putOnTop(first);',
        'two.putAtBottom(first); two.putAtBottom(second);':
          'two.putOnTop(first); two.putOnTop(second);',
      },
      also: [
        {
          edit: {
            'one.putAtBottom(second); one.putAtBottom(first);':
              'one.putOnTop(first); one.putOnTop(second);',
            'two.putAtBottom(first); two.putAtBottom(second);':
              'two.putOnTop(second); two.putOnTop(first);',
          },
        },
      ],
      shownBy:
        'Both cards go under the winner’s hand, the loser’s first',
    },
    'winnings in the wrong order': {
      advice:
        'The right cards reach the right hand, but in the wrong order. The loser’s card goes under first, so the winning card ends at the very bottom. Check both branches: they are mirror images, not copies.',
      edit: {
        'one.putAtBottom(second); one.putAtBottom(first);':
          'one.putAtBottom(first); one.putAtBottom(second);',
      },
      also: [
        {
          edit: {
            'two.putAtBottom(first); two.putAtBottom(second);':
              'two.putAtBottom(second); two.putAtBottom(first);',
          },
        },
        {
          edit: {
            'one.putAtBottom(second); one.putAtBottom(first);':
              'one.putAtBottom(first); one.putAtBottom(second);',
            'two.putAtBottom(first); two.putAtBottom(second);':
              'two.putAtBottom(second); two.putAtBottom(first);',
          },
        },
      ],
      shownBy:
        'Both cards go under the winner’s hand, the loser’s first',
    },
    'a tie loses the cards': {
      advice:
        'After a tie, the two cards are in no pile. They were held only by your variables, which are gone when the function returns. Put each back on top of its hand.',
      edit: { 'one.putOnTop(first); two.putOnTop(second);': '' },
    },
    'one ace is high': {
      advice:
        'An ace is high for one player and low for the other. Work out both cards’ strengths in the same way, and then compare them.',
      edit: {
        '- strength(second)':
          '- (first.rank === ACE ? strength(second) : second.rank)',
      },
      also: [
        {
          edit: {
            'strength(first) -':
              '(second.rank === ACE ? strength(first) : first.rank) -',
          },
        },
      ],
    },
  },
  play: {
    game: 'short',
    replaces: 'short/duel.ts',
    values: { seed: '61' },
  },
};
