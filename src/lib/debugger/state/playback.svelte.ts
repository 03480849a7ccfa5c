import type { Cursor } from './cursor.svelte.ts';
import { openingStep } from './run.ts';

export const SPEEDS = [
  { label: 'Line by line', milliseconds: 600, byLine: true },
  { label: 'Slow', milliseconds: 2000 },
  { label: 'Normal', milliseconds: 900 },
  { label: 'Fast', milliseconds: 250 },
  { label: 'Fastest', milliseconds: 20 },
] as const;

export type Speed = (typeof SPEEDS)[number];

/** Things on a table take about this long to slide. */
const SLIDE_MILLISECONDS = 200;

/** Moves a cursor on by itself: by transitions, or by steps if there is no machine. */
export class Playback {
  playing = $state(false);
  speed: Speed = $state.raw(SPEEDS[2]);
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Where it left the cursor. If anyone else has moved it, they want to look. */
  #leftAt = 0;

  constructor(private readonly cursor: Cursor) {}

  toggle(): void {
    if (this.playing) return this.pause();
    const { cursor } = this;
    if (cursor.isAtEnd) {
      const opening = openingStep(cursor.run, undefined);
      cursor.goTo(opening < cursor.step ? opening : cursor.focus.firstStop, false);
    }
    this.playing = true;
    this.#leftAt = cursor.step;
    this.#advance();
  }

  pause(): void {
    this.playing = false;
    clearTimeout(this.#timer);
  }

  #advance(): void {
    const { cursor, speed } = this;
    if (cursor.step !== this.#leftAt) return this.pause();
    cursor.move(cursor.recording.machine && !('byLine' in speed) ? 'next' : 'into');
    cursor.animates = speed.milliseconds > SLIDE_MILLISECONDS;
    this.#leftAt = cursor.step;
    if (cursor.isAtEnd) this.pause();
    else this.#timer = setTimeout(() => this.#advance(), speed.milliseconds);
  }
}
