// A learner's answer takes the place of this file.
export { fisherYates as shuffle } from '#lib/cards/shuffles.ts';
