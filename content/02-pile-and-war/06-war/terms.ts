import type { Term } from 'faceup/terms';

export const terms: Term[] = [
  {
    term: 'duel',
    meaning:
      'In War, the turning up of one card by each player. The higher rank takes both.',
    heading: 'one-duel-at-a-time',
    da: 'duel',
  },
  {
    term: 'action',
    meaning:
      'Something that a state machine does on entering a state or taking a transition. It is named as a command: `turnUp`.',
    heading: 'what-happens-next',
  },
  {
    term: 'guard',
    meaning:
      'A yes-or-no question that decides whether a transition is taken. It changes nothing, and is named as a fact: `isTie`.',
    heading: 'what-happens-next',
  },
  {
    term: 'war',
    meaning:
      'What follows a tied duel: both players add to a pot, and another pair of cards decides who takes it. The game is named after it.',
    heading: 'a-tie',
    da: 'krig',
  },
  {
    term: 'pot',
    meaning: 'The pile of cards that a war is fought for.',
    heading: 'a-tie',
    da: 'pulje',
  },
  {
    term: 'stake',
    meaning:
      'The cards that each player adds to the pot after a tie, without comparing them. In our War there are two.',
    heading: 'a-tie',
  },
  {
    term: 'specification',
    meaning:
      'A statement of what a program must do. A case that it does not cover is a hole, which the program fills one way or another.',
    heading: 'holes-in-the-rules',
  },
  {
    term: 'invariant',
    meaning:
      'A statement that is true before and after every operation, though it may be false in the middle of one.',
    heading: 'what-never-changes',
  },
  {
    term: 'trace',
    meaning: 'A program’s printed account of what it did, in order.',
    heading: 'a-whole-game',
    da: 'spor',
  },
];
