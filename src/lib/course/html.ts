/** Text for a lesson, where Svelte would take a brace for code. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"{}]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const INLINE_TAG = /<\/?(a|b|code|em|kbd|span|strong|sub|sup)\b[^>]*>/g;
const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };

/** The words of HTML that the build itself wrote, on one line. */
export function plainText(html: string): string {
  return html
    .replace(INLINE_TAG, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&#(x[\da-f]+|\d+);|&(\w+);/gi, (whole, number, name) =>
      number ? String.fromCodePoint(Number(`0${number}`)) : (NAMED[name] ?? whole),
    )
    .replace(/\s+/g, ' ')
    .trim();
}
