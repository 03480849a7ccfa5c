/** A place in the source. Lines count from 1. */
export interface SourcePlace {
  readonly file: string;
  readonly line: number;
}

/** A class, interface or enum as plain data. */
export interface ClassInfo extends SourcePlace {
  /** Unique, even where two files use one name. */
  readonly id: string;
  readonly name: string;
  readonly kind: 'class' | 'abstract' | 'interface' | 'enum';
  readonly typeParameters: readonly string[];
  readonly members: readonly Member[];
  readonly relations: readonly Relation[];
}

export interface Member {
  readonly name: string;
  readonly kind: 'field' | 'method' | 'constructor' | 'get' | 'set';
  readonly visibility: 'public' | 'protected' | 'private';
  readonly static: boolean;
  readonly abstract: boolean;
  readonly parameters: readonly { readonly name: string; readonly type: string }[];
  /** Of the field, or of what the method returns. Empty when it is not known. */
  readonly type: string;
  readonly line: number;
}

export interface Relation {
  /** `has` is an association, held in a field. `uses` is a mention in a method's signature. */
  readonly kind: 'extends' | 'implements' | 'has' | 'uses';
  /** An id; or, for a supertype from outside the files such as `Array`, its name. */
  readonly to: string;
  /** For `has`: the field, and how many it holds (`1`, `0..1`, `4` or `*`). */
  readonly role?: string;
  readonly multiplicity?: string;
}
