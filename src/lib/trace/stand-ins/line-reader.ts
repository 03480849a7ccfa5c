import { EventEmitter } from './events.ts';
import { ask, demandPlayer, hasInputEnded } from './keyboard.ts';
import { outside } from './outside.ts';

/** A line takes this long to type, so that timers can run out before it or after. */
const TYPING_MILLISECONDS = 2000;

const later = setTimeout;
const readers = new Set<LineReader>();
let isTyping = false;

/** What takes typed lines as events. The player is asked for one only while some reader wants it. */
export abstract class LineReader extends EventEmitter {
  #isPaused = false;

  constructor() {
    super();
    readers.add(this);
    this.on('newListener', () => LineReader.expectLine());
  }

  /** A `question` cannot do without its answer. A `prompt` has asked in words. */
  protected abstract get need(): 'question' | 'prompt' | 'lines' | null;
  protected abstract takeLine(line: string): void;
  protected abstract takeEnd(): void;

  pause(): this {
    this.#isPaused = true;
    return this;
  }

  resume(): this {
    this.#isPaused = false;
    LineReader.expectLine();
    return this;
  }

  protected stopReading(): void {
    readers.delete(this);
  }

  /** What each event of a name brings, until this closes. */
  protected async *each(name: string): AsyncGenerator<string> {
    while (readers.has(this)) {
      const text = await new Promise<string | undefined>((resolve) => {
        const settle = (value?: string): void => {
          this.off(name, settle).off('close', settle);
          resolve(value);
        };
        this.on(name, settle).on('close', settle);
      });
      if (text !== undefined) yield text;
    }
  }

  private static expectLine(): void {
    if (isTyping) return;
    later(LineReader.readLine, TYPING_MILLISECONDS);
    isTyping = true;
  }

  private static readLine(): void {
    isTyping = false;
    const waiting = [...readers].filter((reader) => !reader.#isPaused && reader.need);
    if (waiting.length === 0) return;
    demandPlayer();
    const needs = waiting.map(({ need }) => need);
    const isSilent = outside.request.shell?.isPiped && needs.every((need) => need === 'lines');
    const isOver = hasInputEnded() && !needs.includes('question');
    const line = isOver
      ? null
      : ask('', { refusal: 'End input', echo: (text) => (isSilent ? null : text) });
    LineReader.expectLine();
    for (const reader of waiting) {
      if (line === null) reader.takeEnd();
      else reader.takeLine(line);
    }
  }
}
