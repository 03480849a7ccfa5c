// What an exercise's tests.ts imports. See docs/authoring/exercises.md.
export {
  expectEqual,
  expectNoCopies,
  expectThrow,
  expectTrue,
} from '#lib/notebook/harness/expect.ts';
export { fieldsOf, heldBy, partsOf } from '#lib/notebook/harness/fields.ts';
export {
  anyArray,
  anyInteger,
  anyObject,
  anyOf,
  anyString,
  mapped,
} from '#lib/notebook/harness/inputs.ts';
export type { Input } from '#lib/notebook/harness/inputs.ts';
export { testCalls, testInputs, testModel } from '#lib/notebook/harness/model.ts';
export { callsMathRandom, countSteps, show } from '#lib/notebook/harness/observe.ts';
export { chances, everyPath } from '#lib/notebook/harness/paths.ts';
export { test } from '#lib/notebook/harness/register.ts';
export { callsSort, shiftsIn } from '#lib/notebook/harness/shifts.ts';
