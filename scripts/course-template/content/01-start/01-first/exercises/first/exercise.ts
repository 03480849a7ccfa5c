import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Look, but do not take',
  task: `Write \`last\`, which returns the last item of a list, or
    \`undefined\` if the list is empty. Leave the list as it is.`,
  hints: ['In a list of three items, the last has the index 2.'],
  mistakes: {
    takes: {
      edit: { 'list[list.length - 1]': 'list.pop()' },
      advice: 'The list is shorter afterwards, as it is after `pop`.',
    },
  },
};
