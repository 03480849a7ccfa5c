import type { Values } from '#lib/debugger/exhibit.ts';
import type { PaneName } from '#lib/debugger/panes.ts';
import type { Counts, Example } from './counts.ts';
import type { Report } from './report.ts';

/** The value of each control, by its name. */
export type Settings = Readonly<Record<string, string>>;

/** The value, or the values, that some controls must have. */
export type Wanted = Readonly<Record<string, string | readonly string[]>>;

export interface Choice {
  readonly value: string;
  readonly label: string;
  /** A file that takes the place of the lab's `replaces`. */
  readonly file?: string;
  /** An exercise, `name` or `chapter/name`, whose saved answer takes that place. */
  readonly exercise?: string;
  /** From the replaced file's names to this code's, if they differ. */
  readonly exports?: Readonly<Record<string, string>>;
}

export interface Control {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly Choice[];
  /** By default, the first choice. */
  readonly initial?: string;
  /** The control is shown only while these others have these values. */
  readonly when?: Wanted;
}

/** A button that sets several controls at once. */
export interface Preset {
  readonly label: string;
  readonly settings: Settings;
}

/** What was counted for one of a lab's `series`, or for the lab as a whole. */
export interface Result {
  readonly series?: Choice;
  readonly counts: Counts;
}

/** One trial, as the debugger is to show it. */
export interface Opening {
  /** One of the lab's `programs`. */
  readonly program: string;
  readonly label: string;
  /** As in an address: `seed`, `hands`. */
  readonly values?: Values;
  /** Handed to the program's `main`, or added to its machine's input. */
  readonly input?: object;
  readonly atEnd?: boolean;
  readonly panes?: readonly PaneName[];
}

/**
 * What a lab's `lab.ts` exports. It runs on the page; the `measure.ts` beside it runs in the
 * sandbox. Paths are written as imports from the lab's folder.
 */
export interface Lab {
  readonly title: string;
  readonly question: string;
  readonly controls: readonly Control[];
  readonly presets?: readonly Preset[];
  /** Measured one after another, for one plot. */
  readonly series?: readonly Choice[];
  readonly replaces?: string;
  /** Classes of collections that the table can only read by iterating them. */
  readonly iterate?: readonly string[];
  /** The course's code then runs instrumented, as a learner's always does. */
  readonly countsSteps?: boolean;
  /** All its trials come from `tally.seeds`, so several workers can share them. */
  readonly sharesSeeds?: boolean;
  /** Every program that `open` may name. */
  readonly programs: readonly string[];
  /** Also called with nothing counted, to draw the empty plot. */
  report(results: readonly Result[], settings: Settings): Report;
  open(example: Example, settings: Settings): Opening;
}
