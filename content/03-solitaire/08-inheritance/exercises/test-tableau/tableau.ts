export * from '../tableau/solution.ts';
