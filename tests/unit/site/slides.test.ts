import { expect, test } from 'vitest';
import { paginate, sentenceAround } from '#lib/site/present/slides.ts';

const KINDS = { h: 'heading', t: 'text', f: 'figure' };

/** Blocks are a kind's first letter and a height, on slides 10 high. */
function cut(chapter) {
  let bottom = 0;
  const blocks = chapter.split(' ').map((name) => {
    const top = bottom;
    return { name, kind: KINDS[name[0]], top, bottom: (bottom += Number(name.slice(1))) };
  });
  const names = (slide) => slide.map(({ name }) => name).join(' ');
  return paginate(blocks, 10).map(names).join(' | ');
}

test.each([
  ['text fills a slide', 'h2 t4 t4 | t1 t3'],
  ['a heading begins a slide', 't1 | h1 t1'],
  ['a figure stands alone', 't1 | f1 | t1'],
  ['a block that is too tall stands alone', 't1 | t30 | t1'],
])('%s', (_, slides) => {
  expect(cut(slides.replaceAll(' |', ''))).toBe(slides);
});

test('a moment’s caption is its own sentence, however its lines were broken', () => {
  const cut = sentenceAround(
    'One card. turn is\nfound in ',
    'Card.turn',
    ' at once. isRed is not.',
  );
  expect(cut).toEqual(['turn is found in ', 'Card.turn', ' at once.']);
});
