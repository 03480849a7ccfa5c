import type { ButtonName } from './buttons.ts';
import type { ChartLayout } from '#lib/diagrams/statechart/shapes.ts';
import type { Exhibit, Values } from './exhibit.ts';
import type { PaneName } from './panes.ts';

/** A step of one run. With no values, it is the run that the debugger opened with. */
export interface Moment {
  readonly values?: Values;
  readonly step: number;
}

export interface DebuggerProps {
  /** A new one is run at once. */
  exhibit: Exhibit;
  values?: Values;
  /** Where to open. A step beyond the end opens the end. */
  step?: number;
  /** By default, all that apply to the program. */
  panes?: readonly PaneName[];
  /** Changes or replaces the program's focus. `all` starts with Every step on. */
  focus?: readonly string[];
  /** The buttons on show. The others, and the settings, go under More. By default, all are on show. */
  buttons?: readonly ButtonName[];
  /** Opens with the running line part by part. */
  parts?: boolean;
  /** Layouts of the chart cut down to some of its states. By default, it has all. */
  states?: readonly ChartLayout[];
  /** The same by name, to be laid out on the page. */
  stateNames?: readonly string[];
  /** Names the learner's saved edits. Without it, the code cannot be edited. */
  id?: string;
  label?: string;
  /** A `#code=…` link, to open in the editor. */
  fragment?: string;
  /** It has a page to itself: it fills its parent, with its settings open. */
  fills?: boolean;
  /** Opens on the whole screen, for a projector. */
  presents?: boolean;
  /** The program's own uncaught error is told only at the last step, so as to spoil no prediction. */
  keepsEnding?: boolean;
  /** Gets the query that opens what is now on screen, and how many played games have been replaced. */
  onmove?: (query: string, replacedGames: number) => void;
}
