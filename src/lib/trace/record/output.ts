import { LIMITS } from '#lib/trace/limits.ts';
import type { Log } from './log.ts';
import { append, list, original } from './originals.ts';

const split = original<string[]>(String.prototype, 'split');
const encoder = new TextEncoder();

/** What the program has printed. See `Terminal`. */
export class Output {
  readonly lines = list<string>();
  readonly growths = list<number>();
  isLineOpen = false;
  #bytes = 0;

  constructor(private readonly log: Log) {}

  write(text: string, isError = false): void {
    if (this.log.looking || this.log.ended) return;
    const pieces = split(text.slice(0, LIMITS.outputBytes + 1), '\n');
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index];
      const isLast = index === pieces.length - 1;
      if (isLast && !piece) return;
      const room = LIMITS.outputBytes - this.#bytes;
      this.#bytes += encoder.encode(piece).length + (isLast ? 0 : 1);
      if (this.#bytes > LIMITS.outputBytes) {
        const { read } = encoder.encodeInto(piece, new Uint8Array(Math.max(room - 1, 0)));
        if (this.lines.length === 0) this.#add(piece.slice(0, read), isError);
        this.log.stop('output');
      }
      this.#add(piece, isError);
      this.isLineOpen = isLast;
    }
  }

  #add(piece: string, isError: boolean): void {
    const { lines, growths, log } = this;
    if (this.isLineOpen) {
      const line = lines.length - 1;
      append(growths, log.steps);
      append(growths, line);
      append(growths, lines[line].length);
      append(growths, +isError);
      lines[line] += piece;
    } else {
      append(lines, piece);
      log.tables.lines.push(log.steps, +isError);
    }
  }
}
