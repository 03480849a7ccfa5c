// What an exercise's tests.ts imports. See docs/authoring/exercises.md.
export { expectEqual, expectNoCopies, expectThrow, expectTrue } from './expect.ts';
export { fieldsOf, heldBy, partsOf } from './fields.ts';
export { anyArray, anyCard, anyInteger, anyObject, anyOf, anyString, mapped } from './inputs.ts';
export type { Input } from './inputs.ts';
export { testCalls, testInputs, testModel } from './model.ts';
export { card, cards, hands } from './notation.ts';
export { callsMathRandom, countSteps, show } from './observe.ts';
export { chances, everyPath } from './paths.ts';
export { test, testDeals, testExamples, testPairs } from './register.ts';
export { callsSort, shiftsIn } from './shifts.ts';
