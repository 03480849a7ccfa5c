import type { ExerciseSpec } from 'faceup/exercise';

export const exercise: ExerciseSpec = {
  title: 'Mean and median',
  revision: 'b43f8b460d7d',
  task: `Write \`summarise\`. \`play(seed)\` gives the number of rounds in
    that seed’s game, or \`null\` if the game is endless. Play the seeds from
    1 to \`games\`. Return the \`mean\` and the \`median\` of the games that end,
    and how many were \`endless\`. At least one game ends.

    The median of an even count is the mean of the middle two.`,
  hints: [
    'First fill `lengths` with the games that end. All three figures follow from that array and `games`.',
    'Sort with a comparator, `(a, b) => a - b`, before you look for the middle.',
    'The middle is at `(lengths.length - 1) / 2`. Round that down and up, and take the mean of those two lengths: for an odd count they are the same one.',
  ],
  mistakes: {
    'one seed for all': {
      advice:
        'You play one game many times over. A seed always gives the same game, so the repeats teach you nothing. Pass the loop’s counter to `play`.',
      edit: { 'play(seed)': 'play(1)' },
      shownBy: 'Each game has a seed of its own',
    },
    'seeds from 0': {
      advice:
        'You start at seed 0. Anyone who checks your figures will play seeds 1 to `games`, so play exactly those.',
      edit: { 'seed = 1; seed <= games': 'seed = 0; seed < games' },
      shownBy: 'The seeds run from 1',
    },
    'text sort': {
      advice:
        'Without a comparator, `sort` compares numbers as text, so 1407 comes before 150, and 9 comes last. Pass `(a, b) => a - b`.',
      edit: { 'sort((a, b) => a - b)': 'sort()' },
    },
    'never sorted': {
      advice:
        'You take the game that was played in the middle. The median is the middle length, so sort the lengths first.',
      edit: { 'lengths.sort((a, b) => a - b);': '' },
    },
    'one middle': {
      advice:
        'An even count has two middle lengths, and you take one of them. Return their mean.',
      edit: { '(below + above) / 2': 'above' },
      also: [{ edit: { '(below + above) / 2': 'below' } }],
    },
    'endless games dropped': {
      advice:
        'The endless games vanish without trace, so your summary says that every game ends. They have no length, but they must be counted.',
      edit: { 'games - lengths.length': '0' },
    },
    'endless games count as 0': {
      advice:
        'The endless games pull your mean down, as if they had lasted no rounds at all. Leave them out of the lengths, and divide by the number of games that ended.',
      edit: { 'total / lengths.length': 'total / games' },
      also: [
        {
          edit: {
            'const lengths: number[] = [];':
              'const lengths: number[] = [];\n  let endless = 0;',
            'if (length !== null) lengths.push(length);':
              'if (length === null) endless++;\n    lengths.push(length ?? 0);',
            'endless: games - lengths.length': 'endless',
          },
        },
      ],
    },
  },
};
