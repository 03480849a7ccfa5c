import type { ExerciseSpec } from 'faceup/exercise';

const DRAW = "{ guard: 'bothAreOut', target: 'draw' },";
const ONE_OUT = "{ guard: 'oneIsOut', target: 'twoWins' },";
const TIE = "{ guard: 'isTie', target: 'warring' },";

export const exercise: ExerciseSpec = {
  title: 'Add the draw',
  revision: '5b98222fb882',
  task: `Give this machine a final state named \`draw\`, and make it end
    there when both players have run out. Every other game must end in the same state as now.`,
  hints: [
    'You need three things: the state, a guard that is true when both hands are empty, and a transition that joins the two.',
    'The transitions of `checking` are tried from the top. When both hands are empty, which of its guards are true?',
    "Put `{ guard: 'bothAreOut', target: 'draw' }` before the transition for `oneIsOut`.",
  ],
  mistakes: {
    'guard in the wrong place': {
      advice:
        'The state exists, but the machine never gets there. When both hands are empty, `oneIsOut` is true too, and the first true guard wins. Your guard must be asked after the war, and before that one.',
      edit: { [DRAW]: '', [ONE_OUT]: ONE_OUT + DRAW },
      also: [{ edit: { [DRAW]: '', [TIE]: DRAW + TIE } }],
    },
    'either for both': {
      advice:
        'Now every game is a draw. Your guard is true as soon as one hand is empty, and it is asked first. It should need both: `&&`, not `||`.',
      edit: { '&&': '||' },
    },
    'not final': {
      advice:
        "Your machine reaches `draw`, but waits there for an event as if the game might go on. Mark the state with `type: 'final'`.",
      edit: { "draw: { type: 'final',": 'draw: {' },
    },
  },
  play: {
    game: 'short',
    replaces: 'short/machine.ts',
    values: { hands: '9C 2C / 9D 5D' },
  },
};
