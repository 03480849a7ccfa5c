import type { Component } from 'svelte';
import type { Face } from '#lib/diagrams/values.ts';
import type { Lazy } from '#lib/ui/lazy.svelte.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Ref, Value } from '#lib/trace/query/values.ts';
import type { Values } from './exhibit.ts';
import type { PaneProps } from './panes/props.ts';
import type { Deed } from './reading/deed.ts';
import type { Reading } from './reading/reading.ts';
import type { Setup } from './setup.ts';
import type { Cursor } from './state/cursor.svelte.ts';
import type { Run } from './state/run.ts';

export type PaneView = Component<PaneProps> | Lazy<{ default: Component<PaneProps> }>;

/** Runs the program with other values and shows its end. False if that could not be done. */
export type Replay = (values: Values) => Promise<boolean>;

/** Turns what the learner does on a table into moves. */
export interface Player {
  /** How many games a new deal or an earlier move has replaced. Each is a stop for Back. */
  readonly replacedGames: number;
  /** A run with these values is about to replace the one on show. */
  leaveFor(next: Values, isMoment?: boolean): void;
  /** Drops a move that is half made. */
  cancel(): void;
}

/** What a plug-in adds to the page. It may leave any of these out. */
export interface Views {
  faceOf?(recording: Recording, value: Value, time: number): Face | null;
  /** Draws a printed line, in which faces may stand as their text. */
  readonly Printed?: Component<{ text: string }>;
  /** Draws rows of faces, each given as its text. */
  readonly Rows?: Component<{ rows: readonly (readonly string[])[] }>;
  /** By the names in the plug-in's `panes`. The one called `table` draws `setup.table`. */
  readonly panes?: Readonly<Record<string, PaneView>>;
  /** Whether one of those panes has anything to show. By default it has. */
  hasPane?(name: string, setup?: Setup): boolean;
  /** An object in a note or a sentence, or null for its class and number. */
  wordsFor?(reading: Reading, object: Ref, step: number): string | null;
  readonly table?: TableViews;
  /** Fetches its `QuestionViews`, which the debugger hands on without reading them. */
  questions?(): Promise<object>;
}

/** Asked only about a program whose set-up has a `table`. */
export interface TableViews {
  /** Labels the choice to see what the table hides. */
  readonly revealLabel: string;
  /** What happened on the table between two steps. */
  deedsOf(reading: Reading, from: number, to: number): Deed[];
  /** Where on the table an object lies, in words. */
  placeOf(run: Run, value: Value, step: number): string | null;
  /** The number that `setup.plot` asks for. */
  countOf(run: Run, step: number): number;
  /** It needs more than the usual share of a phone. */
  isCrowded(setup: Setup): boolean;
  /** A layout with a row for each of these fields of the variable `table`. */
  ofRows(names: readonly string[]): object;
  playerFor(cursor: Cursor, replay: Replay): Player;
}
