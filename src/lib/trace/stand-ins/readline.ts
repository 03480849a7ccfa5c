import { LineInterface } from './line-interface.ts';
import type { WriteStream } from './streams.ts';

export * as promises from './readline-promises.ts';

type OnAnswer = (answer: string) => void;

export class Interface extends LineInterface {
  /** Asks in the Output pane, and calls back with the answer. */
  question(query: string, ...rest: [OnAnswer] | [options: object, OnAnswer]): void {
    const onAnswer = rest.at(-1);
    if (typeof onAnswer === 'function') this.ask(query, onAnswer as OnAnswer);
  }
}

// Its callback takes no error first, so `util.promisify` needs to be told.
Reflect.set(
  Interface.prototype.question,
  Symbol.for('nodejs.util.promisify.custom'),
  function (this: Interface, query: string): Promise<string> {
    return new Promise((resolve) => this.question(query, resolve));
  },
);

export function createInterface(...given: ConstructorParameters<typeof Interface>): Interface {
  return new Interface(...given);
}

export const clearLine = (stream: WriteStream, direction = 0): boolean =>
  stream.clearLine(direction);
export const clearScreenDown = (stream: WriteStream): boolean => stream.clearScreenDown();
export const cursorTo = (stream: WriteStream, column: number, row?: number): boolean =>
  stream.cursorTo(column, row);
