import type { BenchVisit } from './bench.ts';

/** A compiled program: plain data that a worker can run and a page can show. */
export interface Program {
  readonly entry: string;
  /** The recorded files, entry first. */
  readonly files: readonly ProgramFile[];
  readonly modules: readonly Module[];
  readonly sites: readonly Site[];
  readonly scopes: readonly Scope[];
  /** The site of the last step of a run that ends well. */
  readonly endSite: number;
  /** Present if the program defines a machine. */
  readonly machine: Machines | null;
  /** False when nothing in the text can make a promise, so that timers need not wait for any. */
  readonly makesPromises: boolean;
  /** Present on a branch that has calls from the Bench. */
  readonly bench?: readonly BenchVisit[];
}

export interface ProgramFile {
  readonly path: string;
  readonly text: string;
}

export interface Module {
  readonly path: string;
  /** A CommonJS function body. */
  readonly code: string;
  /** From each specifier to a module's path. */
  readonly imports: Readonly<Record<string, string>>;
  readonly awaits: boolean;
  /** Written as CommonJS, so that `this` is its exports. */
  readonly isScript?: boolean;
}

export type SiteKind = 'statement' | 'test' | 'field' | 'arrow' | 'state' | 'end';

/** What a view needs to know of the statement that a site belongs to. */
export interface Extent {
  /** The end of the whole statement. */
  readonly through: number;
  /** What runs when an `if` or a loop finds its condition true. Empty for other statements. */
  readonly bodyStart: number;
  readonly bodyEnd: number;
  /** What its text assigns to, between spaces: `total`, `.next`, or `[]` for any index. */
  readonly assigns: string;
}

/** A place where a step can happen. Offsets count UTF-16 units; lines count from 1. */
export interface Site extends Extent {
  readonly kind: SiteKind;
  readonly file: number;
  readonly line: number;
  readonly start: number;
  /** For a statement with a body, the end of its head. */
  readonly end: number;
  readonly scope: number;
}

export type ScopeKind = 'module' | 'function' | 'block' | 'machine';

export interface Scope {
  readonly kind: ScopeKind;
  /** A function's own name, without its class. */
  readonly name: string;
  /** The class that declares a method, constructor or field; otherwise empty. */
  readonly className: string;
  readonly parent: number;
  readonly file: number;
  /** The line of a function's head. */
  readonly line: number;
  /** A block that no closure sees has no instance: it borrows slots from the scope around it. */
  readonly instanced: boolean;
  /** Slots below this one are filled on entry, and are kept with the instance. */
  readonly size: number;
  /** A generator or async function, whose caller changes. */
  readonly suspends: boolean;
  readonly awaits: boolean;
  readonly variables: readonly Variable[];
}

export interface Variable {
  readonly name: string;
  readonly slot: number;
  /** A `var`, which holds `undefined` before its first write. */
  readonly hoisted: boolean;
  /** Some inner function uses it. */
  readonly captured: boolean;
  /** The offset from which it exists. */
  readonly from: number;
}

export interface Machines {
  /** By the place of each `createMachine`. */
  readonly sites: Readonly<Record<string, MachineSites>>;
  /** The text makes an actor, so the driver waits to see whether the program starts one. */
  readonly hasOwnActor: boolean;
}

export interface MachineSites {
  /** The scope of the driver, which calls every guard and action. */
  readonly scope: number;
  /** By state id; the empty id is the machine as a whole. */
  readonly states: Readonly<Record<string, number>>;
}

/** Starts every name that the instrumenter adds. It is a letter that no program is likely to use. */
export const MARK = 'ǂ';

/** The one package that a program can import. */
export const XSTATE = 'xstate';

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
