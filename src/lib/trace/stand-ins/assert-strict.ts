import { type Assert, assertions, assertWith } from './assertions.ts';

const strict: Assert = assertWith({
  equal: assertions.strictEqual,
  notEqual: assertions.notStrictEqual,
  deepEqual: assertions.deepStrictEqual,
  notDeepEqual: assertions.notDeepStrictEqual,
});

export default strict;
