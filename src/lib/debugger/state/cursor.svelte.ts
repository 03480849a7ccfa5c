import type { Focus } from '#lib/debugger/reading/focus.ts';
import { focusOf } from '#lib/debugger/reading/reading.ts';
import { findChange } from '#lib/trace/query/changes.ts';
import type { Cell } from '#lib/trace/query/heap.ts';
import type { Direction, Recording } from '#lib/trace/query/recording.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { type MoveName, MOVES } from './moves.ts';
import { type StartingStep, openingStep, type Run } from './run.ts';

/** A line that was asked for, which the source shows until the next step. */
export interface Line {
  readonly file: string;
  readonly line: number;
}

/** The one instant that every pane shows, and what is picked out in it. */
export class Cursor {
  run: Run = $state.raw()!;
  step = $state(0);
  /** The selected frame, counted from the running one. */
  depth = $state(0);
  /** Things slide after a single move, but not while the timeline is dragged. */
  animates = $state(false);
  /** The move that led here, if it was one of the buttons'. */
  lastMove: MoveName | null = $state(null);
  /** The id of the object being pointed at, in any pane. */
  pointed: number | null = $state(null);
  /** The id of the object that a pane follows through the run. */
  followed: number | null = $state(null);
  askedCell: { readonly cell: Cell; readonly label: string } | null = $state.raw(null);
  /** The variable, field or slot that the chosen part of a line reads or writes. */
  litCell: Cell | null = $state.raw(null);
  visiting: Line | null = $state.raw(null);
  /** Why the last request went nowhere. */
  remark = $state('');

  readonly recording: Recording = $derived(this.run.recording);
  readonly time: number = $derived(this.recording.timeOf(this.step));
  readonly frames: Frame[] = $derived(this.recording.stack.at(this.step, this.depth + 1));
  readonly frame: Frame = $derived(this.frames.at(-1)!);
  readonly lit: number[] = $derived([this.pointed, this.followed].filter((id) => id !== null));
  readonly focus: Focus;

  /** `figure` gives the names that change the program's focus. */
  constructor(run: Run, opening: StartingStep, figure?: () => readonly string[] | undefined) {
    this.focus = $derived(focusOf(this.run, figure?.()));
    this.open(run, opening);
  }

  open(run: Run, opening: StartingStep, animates = false): void {
    this.run = run;
    // Objects and cells are numbered afresh in each recording.
    this.pointed = this.followed = this.askedCell = null;
    this.goTo(openingStep(run, opening), animates);
  }

  /** The whole run takes the place of its first steps, which opened at `from`. A reader keeps their place. */
  lengthen(whole: Run, opening: StartingStep, from: number): void {
    const [hasMoved, wasAtEnd] = [this.step !== from, this.isAtEnd];
    this.run = whole;
    if (wasAtEnd) this.goTo(whole.recording.lastStep, false);
    else if (!hasMoved) this.goTo(openingStep(whole, opening), false);
  }

  goTo(step: number, animates = true): void {
    this.step = Math.max(0, Math.min(step, this.run.recording.lastStep));
    this.animates = animates;
    this.lastMove = null;
    this.depth = 0;
    this.visiting = null;
    this.remark = '';
  }

  select(depth: number): void {
    this.depth = depth;
    this.visiting = null;
  }

  point(id: number | null): void {
    this.pointed = id;
  }

  move(name: MoveName): void {
    this.goTo(MOVES[name](this.recording, this.step, this.focus));
    this.lastMove = name;
  }

  ask(cell: Cell, label: string): void {
    this.askedCell = { cell, label };
  }

  /** Goes to the line that last changed a variable or field, or that next will. */
  goToChange(cell: Cell, label: string, direction: Direction): void {
    const step = findChange(this.recording, cell, this.step, direction);
    if (step !== null) this.goTo(step);
    else
      this.remark = `${label} does not change ${direction === 1 ? 'after' : 'before'} this step.`;
  }

  /** The last move went over or out of calls without showing them. */
  get hasLeapt(): boolean {
    return this.lastMove === 'over' || this.lastMove === 'out' || this.lastMove === 'next';
  }

  /** Only the run's first steps are here, and the rest is on its way. */
  get isPartial(): boolean {
    return this.recording.stopped === 'steps' && this.recording.steps < this.run.request.maxSteps;
  }

  get isAtStart(): boolean {
    return this.step <= this.focus.firstStop;
  }

  get isAtEnd(): boolean {
    return this.step === this.recording.lastStep;
  }
}
