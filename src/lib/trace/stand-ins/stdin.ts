import { LineReader } from './line-reader.ts';

/** Its `data` is always text, a whole line at a time. */
export class ReadStream extends LineReader {
  protected get need(): 'lines' | null {
    return this.listenerCount('data') > 0 ? 'lines' : null;
  }

  protected takeLine(line: string): void {
    this.emit('data', `${line}\n`);
  }

  protected takeEnd(): void {
    this.stopReading();
    this.emit('end');
    this.emit('close');
  }

  setEncoding(_encoding: string): this {
    return this;
  }

  destroy(): this {
    this.stopReading();
    return this;
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    return this.each('data');
  }
}

export const stdin = new ReadStream();
