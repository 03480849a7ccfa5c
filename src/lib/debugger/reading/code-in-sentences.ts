import { cut } from '#lib/debugger/views/value-text.ts';

const LONGEST_CODE = 60;

/** Code within a sentence. */
export function code(text: string): string {
  return `\`${cut(text.replace(/\s+/g, ' ').replaceAll('`', 'ˋ'), LONGEST_CODE)}\``;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function isNameless(name: string): boolean {
  return name === '' || name.startsWith('(');
}
