import type { Point, Rect } from '#lib/diagrams/geometry.ts';
import type { ClassInfo, Member, Relation, SourcePlace } from './model.ts';

/** Where everything in a class diagram goes. Plain data, so it can be worked out at build time. */
export interface ClassLayout {
  readonly bounds: Rect;
  readonly boxes: readonly ClassBox[];
  readonly lines: readonly RelationLine[];
  /** The text twin. */
  readonly words: readonly string[];
}

export interface ClassBox extends Rect {
  readonly id: string;
  readonly name: string;
  readonly title: string;
  /** `outside` is a supertype that the files do not declare, and has no source. */
  readonly kind: ClassInfo['kind'] | 'outside';
  readonly source: SourcePlace | null;
  readonly stereotype: string;
  readonly headHeight: number;
  readonly rows: readonly MemberRow[];
  /** How far down the box each compartment starts. */
  readonly rules: readonly number[];
}

export interface MemberRow extends Pick<Member, 'name' | 'static' | 'abstract'> {
  /** `+` public, `#` protected, `−` private. */
  readonly sign: string;
  readonly text: string;
  readonly type: string;
  readonly top: number;
}

export interface RelationLine extends Pick<Relation, 'kind'> {
  readonly points: readonly Point[];
  readonly label: (Rect & { readonly role: string; readonly multiplicity: string }) | null;
}

/** The method that is running: its class's name and its own. */
export interface Running {
  readonly className: string;
  readonly member: string;
}

export const ROW_HEIGHT = 16;
export const MEMBER_SIZE = 11;
export const TITLE_SIZE = 13;
