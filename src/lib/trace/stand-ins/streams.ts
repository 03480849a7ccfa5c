import { outside } from './outside.ts';

const { write } = console as unknown as { write(text: string, isError: boolean): void };
const decoder = new TextDecoder();

/** It is no terminal of Node's, since it has no cursor to move up, but it shows colours. */
export class WriteStream {
  readonly #isError: boolean;

  constructor(isError: boolean) {
    this.#isError = isError;
  }

  get isTTY(): boolean {
    return !outside.request.shell;
  }

  get columns(): number | undefined {
    return this.isTTY ? 80 : undefined;
  }

  /** Prints text with no line break after it. */
  write(chunk: string | Uint8Array, ...rest: (string | (() => void))[]): boolean {
    if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
      const received = `Received type ${typeof chunk} (${outside.formatter.inspect(chunk)})`;
      throw new TypeError(
        `The "chunk" argument must be of type string or an instance of Buffer or Uint8Array. ${received}`,
      );
    }
    write(typeof chunk === 'string' ? chunk : decoder.decode(chunk), this.#isError);
    const callback = rest.at(-1);
    if (typeof callback === 'function') queueMicrotask(callback);
    return true;
  }

  clearLine(direction = 0): boolean {
    return this.write(`\x1b[${direction < 0 ? 1 : direction > 0 ? 0 : 2}K`);
  }

  clearScreenDown(): boolean {
    return this.write('\x1b[0J');
  }

  cursorTo(column: number, row?: number): boolean {
    return this.write(row === undefined ? `\x1b[${column + 1}G` : `\x1b[${row + 1};${column + 1}H`);
  }

  /** It never fails, fills or changes size, so it has no events. */
  on(_event: string, _listener: unknown): this {
    return this;
  }
}

export const stdout = new WriteStream(false);
export const stderr = new WriteStream(true);
