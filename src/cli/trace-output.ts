import type { Recording } from '#lib/trace/query/recording.ts';
import { Growth, GROWTH_WIDTH } from '#lib/trace/terminal.ts';

interface Piece {
  readonly line: number;
  readonly at: number;
  readonly isError: boolean;
}

/** Prints a program's output, each piece to the stream that it was sent to. */
export class OutputPrinter {
  /** How far an earlier run, with fewer answers, was printed. */
  #printed = { line: 0, at: 0 };

  /** With `onlyIfAsked`, a program that asks nothing is not printed. */
  constructor(
    private readonly stdout: NodeJS.WriteStream,
    private readonly onlyIfAsked = false,
  ) {}

  print(recording: Recording): void {
    const { output, terminal } = recording;
    if (this.onlyIfAsked && terminal.asked.length === 0) return;
    const pieces = piecesOf(recording);
    let waiting = '';
    pieces.forEach(({ line, at, isError }, index) => {
      const next: Piece | undefined = pieces[index + 1];
      const isOpen = next ? next.line === line : terminal.isLineOpen;
      const from = line === this.#printed.line ? Math.max(at, this.#printed.at) : at;
      const text = output[line].slice(from, next?.line === line ? next.at : undefined);
      if (line >= this.#printed.line) waiting += isOpen ? text : `${text}\n`;
      if (next?.isError === isError) return;
      (isError ? process.stderr : this.stdout).write(waiting);
      waiting = '';
    });
    const line = output.length - Number(terminal.isLineOpen);
    this.#printed = { line, at: output[line]?.length ?? 0 };
  }

  /** A terminal has shown the answer as it was typed. */
  skipLine(): void {
    this.#printed = { line: this.#printed.line + 1, at: 0 };
  }
}

function piecesOf(recording: Recording): Piece[] {
  const { growths } = recording.terminal;
  const pieces = recording.output.map((_, line) => ({
    line,
    at: 0,
    isError: recording.isErrorLine(line),
  }));
  for (let row = 0; row < growths.length; row += GROWTH_WIDTH) {
    const [line, at] = [growths[row + Growth.line], growths[row + Growth.at]];
    pieces.push({ line, at, isError: growths[row + Growth.isError] === 1 });
  }
  return pieces.sort((a, b) => a.line - b.line);
}
