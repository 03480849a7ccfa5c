export type * from '#lib/debugger/setup.ts';
export { InputError } from '#lib/text/input-error.ts';
