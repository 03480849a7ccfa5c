import { Option } from 'commander';
import { InputError, quote } from '#lib/text/input-error.ts';
import { parseSeed, readInteger } from '#lib/random/seed.ts';

export interface GameOptions {
  readonly seed?: number;
  readonly json?: boolean;
}

export function seedOption(): Option {
  return new Option('--seed <N>', 'any whole number (default: a new one)').argParser(parseSeed);
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object and nothing else');
}

/** A parser for the value of `flag`, which must be a whole number from `min` to `max`. */
export function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = readInteger(text);
    if (value !== undefined && value >= min && value <= max) return value;
    throw new InputError(`${flag} takes a whole number from ${min} to ${max}, not ${quote(text)}.`);
  };
}
