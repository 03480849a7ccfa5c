import { LIMITS } from '#lib/trace/limits.ts';
import type { Log } from './log.ts';
import { append, list, original } from './originals.ts';

const split = original<string[]>(String.prototype, 'split');
const encoder = new TextEncoder();

/** What the program has printed, a line at a time. */
export class Output {
  readonly lines = list<string>();
  #bytes = 0;

  constructor(private readonly log: Log) {}

  print(text: string, isError: boolean): void {
    if (this.log.looking || this.log.ended) return;
    const lines = split(text.slice(0, LIMITS.outputBytes + 1), '\n');
    for (let index = 0; index < lines.length; index++) {
      const room = LIMITS.outputBytes - this.#bytes;
      this.#bytes += encoder.encode(lines[index]).length + 1;
      if (this.#bytes <= LIMITS.outputBytes) this.#add(lines[index], isError);
      else {
        const { read } = encoder.encodeInto(lines[index], new Uint8Array(Math.max(room - 1, 0)));
        if (this.lines.length === 0) this.#add(lines[index].slice(0, read), isError);
        this.log.stop('output');
      }
    }
  }

  #add(line: string, isError: boolean): void {
    append(this.lines, line);
    this.log.tables.lines.push(this.log.steps, isError ? 1 : 0);
  }
}
