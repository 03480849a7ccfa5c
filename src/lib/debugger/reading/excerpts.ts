import { counted } from '#lib/text/phrases.ts';
import { type Call, callsOf, endOf } from '#lib/trace/query/calls.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { annotate, type Instant, type Opener } from './annotate.ts';
import { argumentsOf, receiverOf } from './call-words.ts';
import { foldAround, foldFinished } from './fold.ts';
import { presentSteps } from './own-steps.ts';
import type { Reading } from './reading.ts';
import type { Excerpt, LineRow, Mood } from './rows.ts';

/** What the reader has chosen, and the room that there is. */
export interface Viewing {
  /** The selected frame, counted from the running one. */
  readonly depth?: number;
  /** By a statement's step: whether a click has opened its calls, or closed them. */
  readonly folds?: ReadonlyMap<number, boolean>;
  /** How many lines the pane holds. */
  readonly room?: number;
}

const MOST_CALLS = 6;
/** A line that made more calls than this stays closed until it is clicked. */
const CALLS_OPENED = 2;
/** A deeper stack keeps its outermost frame and this many of its innermost. */
const INNER_FRAMES = 3;
/** The lines kept on each side of where a call stands: the running one's least, and its caller's. */
const [RUNNING_REACH, CALLER_REACH] = [6, 2];
/** The rows that a caller and the titles take. */
const CALLER_ROWS = 7;

/** Makes the excerpts of calls, as they stand at the step `now`. */
export class Excerpts {
  readonly instant: Instant;

  constructor(
    readonly reading: Reading,
    now: number,
    readonly viewing: Viewing,
  ) {
    const isRest = reading.recording.machine?.isRest(now);
    this.instant = { now, since: isRest ? now : (reading.focus.beyond(now, -1) ?? now) };
  }

  callsIn(step: number, most = MOST_CALLS): Call[] {
    const { recording } = this.reading;
    return callsOf(recording, step, endOf(recording, step), most);
  }

  /** A call that has returned, with its own calls in focus opened `levels` deep. */
  finished({ last }: Call, levels: number): Excerpt {
    return this.#excerpt(last, foldFinished(inOrder(this.lines(last, undefined, levels))));
  }

  /** Calls in progress, each under its caller. `frames` has the innermost first. */
  stack(frames: readonly Frame[]): Excerpt {
    const hidden = frames.length > INNER_FRAMES + 2 ? frames.slice(INNER_FRAMES, -1) : [];
    const shown = hidden.length > 0 ? [...frames.slice(0, INNER_FRAMES), frames.at(-1)!] : frames;
    const spare = (this.viewing.room ?? 0) - (frames.length > 1 ? CALLER_ROWS : 0);
    const reaches = [Math.max(RUNNING_REACH, spare), CALLER_REACH];
    return shown.reduce<Excerpt | null>((inner, { step }, index) => {
      const rows = inOrder(this.lines(step, this.moodOf(index)));
      if (inner) rows.findLast(({ mood }) => mood)!.calls.push(inner);
      const excerpt = this.#excerpt(step, foldAround(rows, reaches[index] ?? 0, index === 0));
      const isBelowFold = hidden.length > 0 && index === INNER_FRAMES - 1;
      return isBelowFold ? { ...excerpt, folded: describeFolded(hidden) } : excerpt;
    }, null)!;
  }

  lines(last: number, mood: Mood | undefined, levels = 0): Map<number, LineRow> {
    return annotate(this.reading, this.instant, last, mood, this.#opener(levels));
  }

  /** `index` counts outwards from the selected frame. */
  moodOf(index: number): Mood {
    const { recording } = this.reading;
    const { now } = this.instant;
    if (index > 0 || this.viewing.depth) return 'waiting';
    if (now === recording.lastStep && recording.error) return 'thrown';
    return recording.siteAt(now).kind === 'end' ? 'ended' : 'running';
  }

  /** What the call that takes a step was given. */
  given(step: number): string {
    const [first] = presentSteps(this.reading.recording, step);
    const receiver = receiverOf(this.reading, first);
    return [receiver ? `this = ${receiver}` : [], argumentsOf(this.reading, first)]
      .flat()
      .join(', ');
  }

  #opener(levels: number): Opener {
    const { recording, focus } = this.reading;
    const { now } = this.instant;
    return (step) => {
      if (recording.machine?.isRest(step)) return { calls: [], canOpen: false };
      if (step === now) {
        return { calls: [], canOpen: this.callsIn(step, 1).length > 0 && !focus.has(step + 1) };
      }
      const over = this.callsIn(step).filter(({ end }) => end <= now);
      const asked = this.viewing.folds?.get(step);
      const focused = levels > 0 ? over.filter((call) => focus.holdsStop(call)) : [];
      const usual = focused.length <= CALLS_OPENED && asked !== false ? focused : [];
      const calls = (asked ? over : usual).map((call) => this.finished(call, levels - 1));
      return { calls, canOpen: over.length > 0 };
    };
  }

  #excerpt(step: number, rows: Excerpt['rows']): Excerpt {
    const { id, name, scope } = this.reading.recording.stack.frameAt(step);
    return { frame: id, step, name, file: scope.file, given: this.given(step), rows };
  }
}

/** A class's first line, with none of its body, would only puzzle. It shows while it runs. */
function inOrder(lines: ReadonlyMap<number, LineRow>): LineRow[] {
  return [...lines.values()]
    .filter((row) => !row.isClass || row.mood)
    .sort((a, b) => a.line - b.line);
}

function describeFolded(frames: readonly Frame[]): string {
  const names = new Set(frames.map(({ name }) => name));
  return `${counted(frames.length, 'more call')}${names.size === 1 ? ` of ${frames[0].name}` : ''}`;
}
