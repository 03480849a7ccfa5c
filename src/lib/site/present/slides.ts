/** What paging needs to know of one paragraph, listing or figure. */
export interface Block {
  /** A `figure` is worked with and may change its size, so it has a slide to itself. */
  readonly kind: 'heading' | 'text' | 'figure';
  readonly top: number;
  readonly bottom: number;
}

/** Cuts a chapter into slides no taller than `room`, unless one block alone is. */
export function paginate<T extends Block>(blocks: readonly T[], room: number): T[][] {
  const slides: T[][] = [];
  for (const block of blocks) {
    const slide = slides.at(-1);
    const isText = block.kind === 'text' && slide?.[0].kind !== 'figure';
    if (slide && isText && block.bottom - slide[0].top <= room) slide.push(block);
    else slides.push([block]);
  }
  return slides;
}

/** The most of the window that one press scrolls by, so that no line is only ever seen cut. */
const SCROLL = 0.85;

/** Where the clicker rests between two scroll offsets: evenly, so that both directions agree. */
export function restsBetween(first: number, last: number, room: number): number[] {
  const presses = Math.ceil((last - first) / (SCROLL * room));
  return Array.from(
    { length: presses + 1 },
    (_, n) => first + ((last - first) * n) / (presses || 1),
  );
}

/** The sentence that holds some words of a paragraph, cut in three around them. */
export function sentenceAround(before: string, words: string, after: string): string[] {
  const whole = (before + words + after).replace(/\s/g, ' ');
  // A sentence that begins with a name from the code has no capital.
  const capitals = whole.replace(/[a-z]/g, 'A');
  const sentences = new Intl.Segmenter('en', { granularity: 'sentence' }).segment(capitals);
  const [from, to] = [before.length, before.length + words.length];
  const last = sentences.containing(to - 1)!;
  const [start, end] = [sentences.containing(from)!.index, last.index + last.segment.length];
  return [whole.slice(start, from), whole.slice(from, to), whole.slice(to, end).trimEnd()];
}
