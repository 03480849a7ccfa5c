import { Excerpts } from '#lib/debugger/reading/excerpts.ts';
import { outlineOf } from '#lib/debugger/reading/outline.ts';
import { tableDeeds } from '#lib/debugger/reading/reading.ts';
import { type MoveName, MOVES } from '#lib/debugger/state/moves.ts';

/**
 * A button is mostly pressed again. Once this step is on screen, the next one is worked out, so that
 * its scenes and deeds are remembered when it comes. Gives the way to call that off.
 */
export function readAhead({ reading, instant }: Excerpts, move: MoveName | null): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const read = (): void => {
    if (!move) return;
    const step = MOVES[move](reading.recording, instant.now, reading.focus);
    tableDeeds(reading, instant.now, step);
    outlineOf(new Excerpts(reading, step, {}));
  };
  const frame = requestAnimationFrame(() => (timer = setTimeout(read)));
  return () => (cancelAnimationFrame(frame), clearTimeout(timer));
}
