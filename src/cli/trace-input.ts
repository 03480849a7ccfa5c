import { InputError } from '#lib/text/input-error.ts';
import { LIMITS } from '#lib/trace/limits.ts';

/** The lines of standard input. Nothing is read until more are wanted. */
export class InputLines {
  readonly lines: string[] = [];
  hasEnded = false;
  #chunks: AsyncIterator<string> | undefined;
  #rest = '';
  #characters = 0;

  /** Waits for another line or the end, and takes all that has come with it. */
  async readMore(): Promise<void> {
    this.#chunks ??= process.stdin.setEncoding('utf8')[Symbol.asyncIterator]();
    for (const known = this.lines.length; this.lines.length === known && !this.hasEnded;) {
      if (this.#characters > LIMITS.outputBytes) {
        throw new InputError('The program asked for more than 1 MB of standard input.');
      }
      const { done, value = '' } = await this.#chunks.next();
      const text = this.#characters === 0 ? value.replace(/^\uFEFF/, '') : value;
      this.#characters += value.length;
      this.hasEnded = !!done;
      const lines = (this.#rest + text).split(/\r?\n/);
      this.#rest = lines.pop()!;
      for (const line of done && this.#rest ? [this.#rest] : lines) this.lines.push(line);
    }
  }

  /** An open pipe would keep the command from ending. */
  close(): void {
    if (this.#chunks) process.stdin.destroy();
  }
}
