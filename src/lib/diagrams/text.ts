// Layouts are worked out where there is no browser to measure text, so widths are estimated.

/** The width of text in the sans face, erring on the wide side. */
export function sansWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of text) {
    if (/[ijlI.,:;'|! ]/.test(character)) ems += 0.29;
    else if (/[frt()[\]/]/.test(character)) ems += 0.39;
    else if (/[mwMW]/.test(character) || isWide(character)) ems += 0.98;
    else ems += /[A-Z#]/.test(character) ? 0.72 : 0.61;
  }
  return Math.ceil(ems * size);
}

export function monoWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of text) ems += isWide(character) ? 1.1 : 0.6;
  return Math.ceil(ems * size);
}

export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const characters = [...text.slice(0, 2 * limit + 2)];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : text;
}

const GROUPED = new Intl.NumberFormat('en');

/** `100,000` */
export function grouped(count: number): string {
  return count < 1000 ? `${count}` : GROUPED.format(count);
}

/** Lines keyed by their text, so that one put in at the top does not rewrite all the rest. */
export function keyed(lines: readonly string[]): { key: string; line: string }[] {
  const seen = new Map<string, number>();
  return lines.map((line) => {
    const copy = (seen.get(line) ?? 0) + 1;
    seen.set(line, copy);
    return { key: `${copy} ${line}`, line };
  });
}

function isWide(character: string): boolean {
  return character >= '\u2e80';
}
