import { mergeConfig } from 'vitest/config';
import site from './vite.config.ts';

const UNIT_TESTS = 'tests/unit/**/*.test.ts';
const MOCKING_TESTS =
  'tests/unit/{editor/draft,editor/compiler,exercises/draft,exercises/mine,progress/draft,progress/shelf}.test.ts';

export default mergeConfig(site, {
  test: {
    maxWorkers: '100%',
    // Loading TypeScript afresh for each file would take as long as the tests.
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: [UNIT_TESTS], exclude: [MOCKING_TESTS], isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: [MOCKING_TESTS] } },
    ],
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
