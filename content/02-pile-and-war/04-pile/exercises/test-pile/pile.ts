export * from '../pile/solution.ts';
