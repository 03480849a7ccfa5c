import { counted } from '#lib/text/phrases.ts';

const formats = new Map<number, Intl.NumberFormat>();

/** `1,326`, or `232.8` with one decimal. */
export function decimal(value: number, decimals = 0): string {
  if (!formats.has(decimals)) {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    formats.set(decimals, new Intl.NumberFormat('en', digits));
  }
  return formats.get(decimals)!.format(value);
}

/** `21.55%` for 0.2155. */
export function percent(share: number, decimals = 2): string {
  return `${decimal(100 * share, decimals)}%`;
}

/** `1 game`, `10,000 games` */
export function several(count: number, noun: string): string {
  return counted(count, noun, decimal(count));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The smallest of 1, 2, 5, 10, 20… that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].find((factor) => factor * power >= least)! * power;
}

/** Round numbers from zero to at least `highest`, with at most `most` gaps between them. */
export function ticks(highest: number, most = 5): number[] {
  const top = highest || 1;
  const step = roundStep(top / most);
  return Array.from({ length: Math.ceil(top / step) + 1 }, (_, n) => +(n * step).toPrecision(12));
}
