/** The course's contents, as `virtual:course/outline` exports them in `parts` and `chapters`. Plain data. */
export interface Part {
  readonly slug: string;
  readonly title: string;
  /** The source that the part retells. Empty if it has none. */
  readonly credit: string;
  /** The part's opening words, as HTML. */
  readonly opening: string;
  readonly chapters: readonly Chapter[];
}

export interface Chapter {
  readonly slug: string;
  readonly number: number;
  /** What it is called in place of its number, such as "Project". */
  readonly label?: string;
  readonly title: string;
  readonly summary: string;
  /** That of the part that it was written for. */
  readonly credit: string;
  /** That of the course that it was written for. */
  readonly language?: string;
  readonly headings: readonly Heading[];
  readonly work: readonly Work[];
}

/** `4. A pile of your own`, or `Project: War` */
export function numberedTitle(chapter: Pick<Chapter, 'number' | 'label' | 'title'>): string {
  const { number, label, title } = chapter;
  return label ? `${label}: ${title}` : `${number}. ${title}`;
}

/** A `##` heading. */
export interface Heading {
  readonly anchor: string;
  readonly title: string;
}

/** Something for the learner to do. It is done when its saved value has `done: true`. */
export interface Work {
  readonly kind: 'prediction' | 'exercise' | 'project' | 'cell';
  /** `chapter/name`, as in `progress`. */
  readonly id: string;
  readonly title: string;
  /** A hash of an exercise's starter. */
  readonly starter?: string;
  /** The id of its element in the chapter's page. */
  readonly anchor: string;
}
