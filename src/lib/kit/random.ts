export * from '#lib/random/pickers.ts';
export { Random } from '#lib/random/random.ts';
