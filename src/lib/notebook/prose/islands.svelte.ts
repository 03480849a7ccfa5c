import { createContext } from 'svelte';
import type { Moment } from '#lib/debugger/props.ts';

export interface Figure {
  show?(moment: Moment): void;
}

/** Loads an island. Null if that fails. */
export type Wake = () => Promise<Figure | null>;

/** What a lesson's islands share. */
export class Islands {
  readonly all: Record<string, Wake | undefined> = {};
  /** Nothing is fetched ahead of the window until the reader has begun to work in the page. */
  looksAhead = $state(false);
}

export const [getIslands, setIslands] = createContext<Islands>();
