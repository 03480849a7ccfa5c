/** Chinese has no spaces, so each of its characters counts as a word. */
export const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+|[=!]==?/gu;

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** A word in small letters, with no accents. */
export function fold(word: string): string {
  const bare = word.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  return bare.replaceAll('æ', 'ae').replaceAll('ø', 'o');
}

/** All that finds a word: `øverste` is also typed `oeverste`, and `takeTop` holds `top`. */
export function spellingsOf(word: string): string[] {
  const spelledOut = word.normalize().replace(/ø/gi, 'oe').replace(/å/gi, 'aa');
  const parts = word.split(/(?<=\p{Ll})(?=\p{Lu})/u);
  return [...new Set([word, spelledOut, ...parts].map(fold))];
}
