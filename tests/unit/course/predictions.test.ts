import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** For each of the course's predictions, whether each option is the right one. */
const keys = readdirSync('content', { recursive: true })
  .filter((path) => path.endsWith('.svx'))
  .flatMap(
    (path) => readFileSync(`content/${path}`, 'utf8').match(/<Predict .*?<\/Predict>/gs) ?? [],
  )
  .map((tag) =>
    tag
      .replace(/"[^"]*"/g, '')
      .match(/<Option[^>]*>/g)
      .map((option) => /\bright\b/.test(option)),
  );

test.each([0, 1, -2, -1])(
  'always to pick option %i wins under half of the predictions',
  (place) => {
    expect(keys.length).toBeGreaterThan(30);
    expect(keys.filter((key) => key.at(place)).length / keys.length).toBeLessThan(0.5);
  },
);
