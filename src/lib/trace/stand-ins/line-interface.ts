import { LineReader } from './line-reader.ts';
import { refuse } from './outside.ts';
import { stdin } from './stdin.ts';

interface Writable {
  write(text: string): unknown;
}

export interface InterfaceOptions {
  readonly input: unknown;
  readonly output?: Writable;
  readonly prompt?: string;
  readonly terminal?: boolean;
  readonly crlfDelay?: number;
}

/** What `readline` and `readline/promises` share. */
export class LineInterface extends LineReader {
  readonly #output: Writable | undefined;
  #prompt: string;
  #isPrompting = false;
  #isClosed = false;
  #onAnswer: ((answer: string) => void) | undefined;
  #query = '';

  constructor(options: InterfaceOptions | typeof stdin, output?: Writable) {
    super();
    const given = (options === stdin ? { input: stdin, output } : options) as InterfaceOptions;
    if (given?.input !== stdin) refuse('`readline` on any input but `process.stdin`');
    this.#output = given.output;
    this.#prompt = given.prompt ?? '> ';
  }

  get closed(): boolean {
    return this.#isClosed;
  }

  protected get need(): 'question' | 'prompt' | 'lines' | null {
    if (this.#onAnswer) return 'question';
    if (this.listenerCount('line') === 0) return null;
    return this.#isPrompting ? 'prompt' : 'lines';
  }

  protected takeLine(line: string): void {
    const onAnswer = this.#onAnswer;
    [this.#onAnswer, this.#isPrompting] = [undefined, false];
    if (onAnswer) onAnswer(line);
    else this.emit('line', line);
  }

  protected takeEnd(): void {
    this.close();
  }

  /** As in Node, a question that is asked while another waits is lost. */
  protected ask(query: string, onAnswer: (answer: string) => void): void {
    if (this.#isClosed) {
      throw Object.assign(new Error('readline was closed'), { code: 'ERR_USE_AFTER_CLOSE' });
    }
    if (!this.#onAnswer) [this.#onAnswer, this.#query] = [onAnswer, query];
    this.prompt();
  }

  prompt(_preserveCursor?: boolean): void {
    this.resume();
    this.#isPrompting = true;
    this.#output?.write(this.#onAnswer ? this.#query : this.#prompt);
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  write(_text: string): void {
    refuse('typing for the player with readline’s `write`');
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.stopReading();
    this.emit('close');
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    return this.each('line');
  }
}
