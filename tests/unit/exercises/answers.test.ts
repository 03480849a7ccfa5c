import { expect, test } from 'vitest';
import { answers, open } from './support.ts';

for (const id of new Set(answers.map(({ exercise }) => exercise))) {
  test.concurrent(`${id} gives each answer a true verdict, and true advice or none`, async () => {
    const { check } = await open(id);
    for (const answer of answers.filter(({ exercise }) => exercise === id)) {
      const { passed, results, mistake } = await check(answer.code);
      const { message = '', cause = '' } = results.find(({ failure }) => failure)?.failure ?? {};
      expect({ passed, told: `${message} ${cause}`, mistake: mistake?.name }, answer.name).toEqual({
        passed: !answer.failure,
        told: expect.stringContaining(answer.failure ?? ''),
        mistake: answer.mistake,
      });
    }
  });
}
