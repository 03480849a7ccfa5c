// All of faceup/tests, with cards to make, deal and compare.
import '#lib/card-kit/tests/install.ts';

export { anyCard, card, cards, hands } from '#lib/card-kit/tests/notation.ts';
export { testDeals, testExamples, testPairs } from '#lib/card-kit/tests/register.ts';
export * from './tests.ts';
