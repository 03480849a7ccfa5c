import type { SourcePlace } from '#lib/diagrams/classes/model.ts';

/** What a program's text shows of its design. Plain data. */
export interface Survey {
  readonly classes: readonly ClassFacts[];
  readonly units: readonly Unit[];
  readonly loops: readonly Loop[];
  readonly kindTests: readonly KindTest[];
}

export interface ClassFacts extends SourcePlace {
  readonly name: string;
  readonly parent: string | null;
  readonly interfaces: readonly string[];
  /** Without the constructor, but with the fields that its parameters declare. */
  readonly members: readonly MemberFacts[];
}

export interface MemberFacts extends SourcePlace {
  /** As written: `#cards`, `[Symbol.iterator]`. */
  readonly name: string;
  readonly kind: 'field' | 'method' | 'getter' | 'setter';
  readonly isPublic: boolean;
  readonly isStatic: boolean;
  readonly isReadonly: boolean;
  /** The type that is written for it, or for its result, has no way to change a collection. */
  readonly isView: boolean;
  /** The field that it does nothing but return. */
  readonly gives: string | null;
  readonly body: 'none' | 'empty' | 'throws' | 'works';
}

/** A class, a top-level function, or all else in a program. */
export interface Unit extends SourcePlace {
  readonly name: string;
  readonly kind: 'class' | 'function' | 'rest';
  /** Each as its tokens, so that spacing and comments count for nothing. */
  readonly lines: readonly string[];
  readonly statements: number;
}

export interface Loop extends SourcePlace {
  /** Equal for loops that differ only in their variables and constants. */
  readonly shape: string;
  readonly tokens: number;
}

/** A place that asks an object what kind it is. */
export interface KindTest extends SourcePlace {
  readonly text: string;
  /** The class that it asks about. Null if it reads a field that names a kind. */
  readonly className: string | null;
}

/** Its text is the same for programs that differ only in names, types, comments and layout. */
export interface Skeleton {
  readonly text: string;
  /** How many names, literals, operators and constructs it has. */
  readonly size: number;
}
