import type { Component } from 'svelte';
import { views } from '#lib/debugger/plugged.ts';
import type { QuestionKit } from './question.ts';

export interface BoardProps {
  /** What the plug-in's own asker put in the question. */
  board: object;
  /** As far as it has been made. Empty at first. */
  answer: string;
  /** Absent once the answer can no longer change. */
  onanswer?: (answer: string) => void;
}

/** Draws a kind of question that a plug-in adds. */
export interface Board {
  /** Shows an answer or, with `isAfter`, what really happens. */
  readonly Picture: Component<BoardProps & { isAfter: boolean }>;
  /** Takes the same answers by keyboard. */
  readonly Controls: Component<BoardProps>;
}

/** What a plug-in's `views.questions` fetches. */
export interface QuestionViews {
  readonly kit: QuestionKit;
  readonly boards?: Readonly<Record<string, Board>>;
}

export async function loadViews(): Promise<QuestionViews> {
  return ((await views.questions?.()) as QuestionViews | undefined) ?? { kit: {} };
}
