/** One of the `assignments` in `course.config.ts`. See docs/assignments.md. */
export interface AssignmentSpec {
  readonly title: string;
  /** With its time zone: `2030-02-07T16:00+01:00`. */
  readonly due?: string;
  /** What each exercise or project is worth, by `chapter/name`. */
  readonly points: Readonly<Record<string, number>>;
  /** The solutions that students may see: all, or these. By default, none. */
  readonly showSolutions?: boolean | readonly string[];
  /** With `false`, an answer earns its points only if every test passes. */
  readonly partialCredit?: boolean;
}

export interface Item {
  readonly kind: 'exercise' | 'project';
  readonly id: string;
  readonly title: string;
  readonly points: number;
  readonly hasPrivateTests: boolean;
  /** A hash of an exercise's starter. */
  readonly starter?: string;
}

/** As `virtual:course/assignments` lists it. Plain data. */
export interface Assignment {
  readonly id: string;
  readonly title: string;
  /** In milliseconds since 1970. */
  readonly due?: number;
  readonly items: readonly Item[];
  readonly partialCredit: boolean;
}

/** To the hundredth, which is what Canvas and Moodle show. */
export function sumOf(points: readonly number[]): number {
  return Math.round(points.reduce((sum, each) => sum + each, 0) * 100) / 100;
}

export function fullPoints({ items }: { items: readonly Pick<Item, 'points'>[] }): number {
  return sumOf(items.map(({ points }) => points));
}
