import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Fight a war',
  revision: '4c1c7a3b8af9',
  task: `Finish \`war\`. It is called when the top cards tie, and its first
    lines put them in \`pot\`. Each player stakes two more, or as many as
    they have. If either hand is then empty, stop, and leave the pot
    where it is.

    Otherwise the next two cards decide. A tie is another war for the
    same pot. If there is a winner, both cards join the pot, which is
    shuffled by \`pot.shuffle(pick)\` and goes under the winner’s hand.

    \`higher(first, second, 'high')\` gives 0 if \`first\` wins, 1 if
    \`second\` does, and \`null\` for a tie.`,
  hints: [
    'Follow the chart: staking, a guard for running out, deciding, a guard for a tie, collecting. Write them in that order.',
    '`takeTop` throws on an empty pile, so ask `isEmpty()` before each card of the stake, and again before the deciding cards.',
    'If the deciding cards tie, put them back on top and `return war(one, two, pot, pick)`. To collect, take from the pot until it is empty.',
  ],
  mistakes: {
    'wrong stake': {
      advice:
        'The wrong cards decide your war, because the stake is not two. Each player gives up the tied card, then exactly two more, and turns up the fourth.',
      edit: { 'n < 2': 'n < 3' },
      also: [{ edit: { 'n < 2': 'n < 1' } }],
      shownBy:
        'The loser is four cards poorer: one tied, two staked and one to decide',
    },
    'pot reset on a second tie': {
      advice:
        'The winner of a double war gets only the cards of its second half. The second war is fought for the same pot: do not empty it, or start a new one, when the deciding cards tie.',
      edit: {
        'return war(one, two, pot, pick);':
          'while (!pot.isEmpty()) pot.takeTop(); return war(one, two, pot, pick);',
      },
    },
    'pot not cleared': {
      advice:
        'The winner has the cards, but so does the pot, and the next war would hand them out again. A `for` loop over a pile only looks at its cards. Use `takeTop` until the pot is empty.',
      edit: {
        'while (!pot.isEmpty()) winner.putAtBottom(pot.takeTop());':
          'for (const card of pot) winner.putAtBottom(card);',
      },
      shownBy: 'The pot is empty once it is won',
    },
    'takes from an empty pile': {
      advice:
        'You take a card from a player who has none. That can happen in the middle of the stake, or just after it, when a deciding card is due. Ask `isEmpty()` in both places.',
      edit: { ' && !hand.isEmpty()': '' },
      also: [
        { edit: { 'if (one.isEmpty() || two.isEmpty()) return;': '' } },
        { edit: { 'one.isEmpty() ||': 'one.isEmpty() &&' } },
      ],
      shownBy: 'When a player runs out, the pot stays on the table',
    },
    'pot not shuffled': {
      advice:
        'Everything is in the right hand, but always in the same order. Call `pot.shuffle(pick)` once the deciding cards are in, before you move the pot.',
      edit: { 'pot.shuffle(pick);': '' },
    },
    'only two ties': {
      advice:
        'A second tie is fought out, but a third is not. There is no limit to how often the deciding cards can tie: use a loop, or let `war` call itself.',
      edit: {
        'return war(one, two, pot, pick);':
          'if ([...pot].length > 6) return; return war(one, two, pot, pick);',
      },
    },
  },
  play: {
    game: 'short',
    replaces: 'short/war.ts',
    values: { seed: '61' },
  },
};
