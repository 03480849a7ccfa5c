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

/** The sentence of a paragraph that holds the character at `offset`. */
export function sentenceAt(paragraph: string, offset: number): string {
  const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });
  const oneLine = paragraph.replace(/\s/g, ' ');
  return sentences.segment(oneLine).containing(offset)?.segment.trim() ?? '';
}
