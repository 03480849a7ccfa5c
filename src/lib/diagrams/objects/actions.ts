import type { Fold, Slot } from './model.ts';

/** What the parts of a box need from the pane around them. */
export interface Pane {
  isLit(id: number | null): boolean;
  hidesLit(fold: Fold): boolean;
  isDrawn(id: number | null): boolean;
  point(id: number | null): void;
  ask(slot: Pick<Slot, 'cell' | 'path'>): void;
  /** Absent where nothing can be done with an object. */
  readonly pick?: (id: number) => void;
  open(id: number): void;
  /** Null folds the list again. */
  turnTo(list: string, first: number | null): void;
}

/** Pointing at a control points at its object. */
export function pointing(pane: Pane, id: number | null): (isPointed: boolean) => void {
  return (isPointed) => pane.point(isPointed ? id : null);
}

const MOVES: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** A box is one tab stop, and the arrow keys move within it. */
export function moveFocus(event: KeyboardEvent & { currentTarget: Element }): void {
  const move = MOVES[event.key];
  if (!move || !(event.target instanceof HTMLButtonElement)) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons.at((buttons.indexOf(event.target) + move) % buttons.length)?.focus();
  event.preventDefault();
  event.stopPropagation();
}
