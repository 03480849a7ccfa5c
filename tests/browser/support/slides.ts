import { expect } from './test.ts';

/** Runs in the page: what the audience sees of the slide, once nothing on it is on its way. */
async function look() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const BUSY = '.island[data-shown]:not([data-ready]), [data-shown] [aria-busy=true]';
  for (let calm = 0; calm < 3; calm = document.querySelector(BUSY) ? 0 : calm + 1) {
    await new Promise(requestAnimationFrame);
  }

  const isWhole = (box, element) => {
    for (let frame = element; frame; frame = frame.parentElement) {
      const { overflow, contain, position } = getComputedStyle(frame);
      const { left, top, right, bottom } = frame.getBoundingClientRect();
      // A line's box is taller than its letters.
      const slack = Math.min(box.height / 5, 6);
      const isOut =
        box.left < left - 1 ||
        box.right > right + 1 ||
        box.top < top - slack ||
        box.bottom > bottom + slack;
      if (isOut && (overflow !== 'visible' || contain === 'strict')) return false;
      if (position === 'fixed') break;
    }
    return true;
  };
  const isOnShow = (element) => isWhole(element.getBoundingClientRect(), element.parentElement);

  // A run's code and output are windows on something longer. Their marked line is checked below.
  const UNREAD =
    '.visually-hidden, textarea, select, .source .pane-scroll, .output .pane-scroll, .table svg';
  const bar = document.querySelector('nav[aria-label=Slides]');
  const ids = (window.textIds ??= new Map());
  const lines = [...all('[data-shown]'), bar].flatMap((block) => {
    const found = [];
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const [parent, text, range] = [node.parentElement, node.data.trim(), new Range()];
      if (!text || parent.closest(UNREAD) || !parent.checkVisibility()) continue;
      if (!ids.has(node)) ids.set(node, ids.size);
      range.selectNode(node);
      const scale = parent.getScreenCTM?.().a ?? parent.currentCSSZoom;
      const size = parseFloat(getComputedStyle(parent).fontSize) * scale;
      for (const [n, box] of [...range.getClientRects()].entries()) {
        // A space at the end of a wrapped line may hang over the edge.
        if (box.width < size / 2 && text.length > 1) continue;
        const id = `${ids.get(node)}.${n} ${text.slice(0, 40)}`;
        found.push({ id, text, size, parent, isSeen: isWhole(box, parent) });
      }
    }
    return found;
  });

  // The size of a diagram's words in the book. Fitting a slide must not shrink them below it.
  const SMALLEST = 11;
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('The page scrolls');
  for (const { text, size, parent } of lines) {
    // The number under a card is only as wide as the card.
    const mayBeSmall = parent.closest('button, label, nav, .card > .badge');
    if (size < SMALLEST && !mayBeSmall) faults.push(`“${text}” is ${size.toFixed(1)} px`);
  }
  const asked = all('[data-shown] form:has([data-reveal]:not([hidden])) :is(.question p, label)');
  if (!asked.every(isOnShow)) faults.push('The question and its options are not all on screen');
  const marked = all('[data-shown] .source :is([aria-current], .head, .note.table)');
  if (marked.length > 0 && !marked.some(isOnShow)) faults.push('The running line is out of view');
  if (all('[data-shown] [role=tab][aria-selected=false]').length > 0) {
    faults.push('A pane is behind a tab');
  }
  if (all('[data-shown] [role=alert]:not(.debugger *)').length > 0) faults.push('An alert is up');

  const timeline = document.querySelector('[data-shown] [aria-label=Timeline]');
  const seen = lines.filter(({ isSeen }) => isSeen);
  return {
    slide: bar.querySelector('span').textContent,
    faults,
    seen: seen.map(({ id }) => id),
    unseen: lines.filter(({ isSeen }) => !isSeen).map(({ id }) => id),
    blocks: all('.prose > *').flatMap((block, n) => (block.checkVisibility() ? n : [])),
    codeSizes: all('[data-shown] :is(.book-listing pre, .source .code)').map(
      (code) => getComputedStyle(code).fontSize,
    ),
    isEnd:
      !!bar.textContent.match(/\b(\d+) \/ \1\b/) &&
      !all('[data-shown] [data-reveal]:not([hidden])').length &&
      (({ scrollTop, clientHeight, scrollHeight }) => scrollHeight - clientHeight - scrollTop < 16)(
        document.querySelector('.book'),
      ),
    // A run's table and its marks are the same whenever its step and its sentence are.
    sight: [
      Math.round(document.querySelector('.book').scrollTop),
      timeline?.value,
      timeline?.max,
      ...seen.filter(({ parent }) => !parent.closest('[role=tabpanel]')).map(({ text }) => text),
    ].join(' '),
  };
}

/**
 * Takes the chapter on the page to its end with Page Down, and back with Page Up. Gives what broke
 * the law: every line is whole on some screen of its slide, and both ways show the same screens.
 */
export async function faultsOfSlides(page) {
  await expect(page.getByRole('navigation', { name: 'Slides' })).toContainText('1 /');
  await page.evaluate(() => document.fonts.ready);
  const press = (key) => page.keyboard.press(key).then(() => page.evaluate(look));
  const screens = [await page.evaluate(look)];
  while (!screens.at(-1).isEnd) {
    const screen = await press('PageDown');
    const isOld = screens.some(({ sight }) => sight === screen.sight);
    if (isOld) return [`${screen.slide}: Page Down shows nothing new`];
    screens.push(screen);
  }

  const faults = screens.flatMap(({ slide, faults, unseen, codeSizes }) => {
    const seen = screens.flatMap((other) => (other.slide === slide ? other.seen : []));
    const cropped = unseen.filter((id) => !seen.includes(id));
    return [
      ...faults.slice(0, 3),
      ...(cropped.length > 0 ? [`Never whole: ${cropped.slice(0, 4).join(' | ')}`] : []),
      ...codeSizes.filter((size) => size !== '24px').map((size) => `Code is ${size}`),
    ].map((fault) => `${slide}: ${fault}`);
  });
  const shown = new Set(screens.flatMap(({ blocks }) => blocks));
  await expect(page.locator('.prose > :not(.book-stand-in)')).toHaveCount(shown.size);

  for (const { slide, sight } of screens.toReversed().slice(1)) {
    const back = await press('PageUp');
    if (back.sight !== sight)
      return [...faults, `${slide}: “${sight}” came back as “${back.sight}”`];
    faults.push(...back.faults.slice(0, 3).map((fault) => `${slide}: ${fault}`));
  }
  return [...new Set(faults)];
}
