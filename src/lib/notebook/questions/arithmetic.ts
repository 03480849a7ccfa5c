import { reach, type Standpoint } from './paths.ts';
import { PATH, pattern } from './source-text.ts';

const TOKEN = pattern(String.raw`\s*(\d+(?:\.\d+)?|${PATH}|[-+*/%()])!?\s*`, 'gy');

/** Ways to read arithmetic wrongly. With none, it is read as JavaScript reads it. */
export interface Misreading {
  readonly dividesWhole?: boolean;
  readonly ignoresRemainder?: boolean;
  readonly keepsRemainderPositive?: boolean;
  readonly goesLeftToRight?: boolean;
}

/** The value of a sum of numbers and paths. NaN for any other text. */
export function calculate(from: Standpoint, text: string, how: Misreading = {}): number {
  const matches = [...text.matchAll(TOKEN)];
  if (matches.map(([whole]) => whole).join('') !== text) return NaN;
  const tokens = matches.map(([, token]) => token);
  const levels = how.goesLeftToRight ? ['+-*/%'] : ['+-', '*/%'];

  function operand(): number {
    const token = tokens.shift() ?? '';
    if (token === '-') return -operand();
    if (token === '(') {
      const inner = chain(0);
      return tokens.shift() === ')' ? inner : NaN;
    }
    const value = /^\d/.test(token) ? Number(token) : reach(from, token)?.value;
    return typeof value === 'number' ? value : NaN;
  }

  function chain(level: number): number {
    if (level === levels.length) return operand();
    let value = chain(level + 1);
    while (tokens.length > 0 && levels[level].includes(tokens[0])) {
      value = apply(tokens.shift()!, value, chain(level + 1), how);
    }
    return value;
  }

  const value = chain(0);
  return tokens.length === 0 ? value : NaN;
}

function apply(operator: string, a: number, b: number, how: Misreading): number {
  if (operator === '+') return a + b;
  if (operator === '-') return a - b;
  if (operator === '*') return a * b;
  if (operator === '/') {
    const isWhole = how.dividesWhole && Number.isInteger(a) && Number.isInteger(b);
    return isWhole ? Math.trunc(a / b) : a / b;
  }
  if (how.ignoresRemainder) return a;
  return how.keepsRemainderPositive ? ((a % b) + b) % b : a % b;
}
