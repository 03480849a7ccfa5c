import type { ExerciseSpec } from 'faceup/exercise';

const KEY = "game.hands.map(codes).join(' / ')";

export const exercise: ExerciseSpec = {
  title: 'Detect a cycle',
  revision: '648d161e7641',
  task: `Finish \`roundsUntilRepeat\`. As soon as a position comes up for
    the second time with no shuffle in between, return the number of
    rounds played so far. If the game ends, return \`null\`.

    \`game.hands\` holds the two piles. \`game.playRound()\` plays one round,
    and returns \`true\` if it shuffled any cards.`,
  hints: [
    'Keep a `Set<string>` outside the loop. Before each round, make a key for the position and ask whether the set has it.',
    'The key needs every card of both hands, in order, and a mark where the first hand ends.',
    'Ask, then add, then play. If `playRound` returns `true`, call `seen.clear()`.',
  ],
  mistakes: {
    'a Set of arrays': {
      advice:
        'Your loop never notices a repeat, or notices one at once. It needs a `Set` of strings made from the cards. Arrays will not do, since a `Set` compares them by identity: a fresh copy is never in it, and `game.hands` itself always is.',
      edit: {
        'Set<string>': 'Set<unknown>',
        [KEY]: 'game.hands.map(codes)',
      },
      also: [
        {
          edit: { 'Set<string>': 'Set<unknown>', [KEY]: 'game.hands' },
        },
      ],
    },
    'a key of sizes only': {
      advice:
        'Your key tells how many cards each player has, but not which. Put each card’s code in it. (Joining the cards themselves does not help: each one turns into `[object Object]`.)',
      edit: { 'map(codes)': 'map((hand) => codes(hand).length)' },
    },
    'no separator': {
      advice:
        'Your key runs the two hands together, so `2C 3C / 4C` and `2C / 3C 4C` look the same. Put a mark between the hands that you do not use between the cards.',
      edit: { [KEY]: 'game.hands.flatMap(codes).join()' },
    },
    'one hand only': {
      advice:
        'Your key describes one hand. The other can hold its cards in a new order while this one repeats, so the key needs both.',
      edit: { [KEY]: 'codes(game.hands[0]).join()' },
      also: [{ edit: { [KEY]: 'codes(game.hands[1]).join()' } }],
    },
    'compares only with the start': {
      advice:
        'You notice only a return to the deal. A game can take a few rounds to enter its cycle, and never see the deal again. Remember every position.',
      edit: { 'seen.add(key)': 'if (seen.size === 0) seen.add(key)' },
      also: [
        {
          edit: {
            'seen.add(key)': 'if (rounds === 0) seen.add(key)',
            'if (wasShuffled) seen.clear();': '',
          },
        },
      ],
    },
    'ignores a shuffle between': {
      advice:
        'You call a game endless that goes on to end. A shuffle lay between the two visits, and the next shuffle may fall differently. Forget every position when `playRound` returns `true`.',
      edit: { 'if (wasShuffled) seen.clear();': '' },
    },
    'gives up at a shuffle': {
      advice:
        'You stop looking at the first shuffle, but a game can fall into a cycle after its last war. Forget the old positions, and keep going.',
      edit: { 'seen.clear()': 'return null' },
    },
  },
};
