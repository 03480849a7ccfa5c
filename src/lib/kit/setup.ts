export type * from '#lib/debugger/setup.ts';
export { InputError } from '#lib/random/input-error.ts';
