export * from '../fair-shuffle/solution.ts';
