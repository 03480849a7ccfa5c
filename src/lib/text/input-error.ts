/** Something a person typed cannot be used. The message names it and is shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

const LONGEST_QUOTE = 60;

/** Quotes what was typed, on one line and cut short if it is long. */
export function quote(text: string): string {
  const characters = [...text.replace(/\p{Cc}+/gu, ' ')];
  const ellipsis = characters.length > LONGEST_QUOTE ? '…' : '';
  return `"${characters.slice(0, LONGEST_QUOTE).join('')}${ellipsis}"`;
}
