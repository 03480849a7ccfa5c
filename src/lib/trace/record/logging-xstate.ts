import * as library from 'xstate';

const logger = (...values: unknown[]): void => console.log(...values);

/** xstate's `log` keeps the console that was there when it loaded, which is not the recording's. */
export const createActor: typeof library.createActor = (logic, ...[options]) =>
  library.createActor(logic, { logger, ...options } as never);

export const xstate: Record<string, unknown> = { ...library, createActor, interpret: createActor };
