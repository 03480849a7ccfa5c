import * as v from 'valibot';
import { parseAces } from '#lib/games/war/input.ts';
import type { Aces } from '#lib/games/war/rules.ts';
import { count } from '#lib/progress/schemas.ts';
import { InputError, quote } from '#lib/text/input-error.ts';
import { parseSeed, readInteger } from '#lib/random/seed.ts';

export type Kind = 'double' | 'mid-war' | 'short' | 'long';

/** Each kind of deal, what its threshold of rounds means, and where that starts. */
export const KINDS: Readonly<Record<Kind, { label: string; limit: string; rounds: string }>> = {
  double: { label: 'A double war', limit: 'Starting by round', rounds: '5' },
  'mid-war': { label: 'A game that ends mid-war', limit: 'At most, in rounds', rounds: '40' },
  short: { label: 'A very short game', limit: 'At most, in rounds', rounds: '20' },
  long: { label: 'A very long game', limit: 'At least, in rounds', rounds: '1200' },
};

export interface Query {
  readonly kind: Kind;
  readonly rounds: number;
  /** How many ties in a row a `double` war has at least. */
  readonly ties: number;
  readonly aces: Aces;
  readonly from: number;
  /** The search ends after this many seeds, or `most` finds. */
  readonly seeds: number;
  readonly most: number;
}

const DEAL = v.object({
  seed: v.custom<number>(Number.isSafeInteger),
  rounds: count,
  /** Cards left in the pot at the end. */
  pot: count,
  wars: count,
  /** Which war, counted from 1, begins the first run of enough ties; zeros if none does. */
  run: v.object({ war: count, round: count }),
});
const PROGRESS = v.object({ searched: count, deal: v.nullable(DEAL) });

export type Deal = Readonly<v.InferOutput<typeof DEAL>>;
export type Progress = Readonly<v.InferOutput<typeof PROGRESS>>;

/** The form, as typed. */
export type Typed = Record<'rounds' | 'ties' | 'aces' | 'from', string> & { kind: Kind };

export const TIES: readonly string[] = ['2', '3', '4'];

export const USUAL: Typed = {
  kind: 'double',
  rounds: KINDS.double.rounds,
  ties: '2',
  aces: 'high',
  from: '1',
};

/** The search in an address, or null if it has none. `readQuery` checks the rest of it. */
export function typedIn(address: URLSearchParams): Typed | null {
  const given = [...address].filter(([name]) => Object.hasOwn(USUAL, name));
  if (given.length === 0) return null;
  const kind = address.get('kind') ?? USUAL.kind;
  if (!Object.hasOwn(KINDS, kind)) {
    throw new InputError(
      `${quote(kind)} is not a kind of deal. Use ${Object.keys(KINDS).join(', ')}.`,
    );
  }
  return { ...USUAL, rounds: KINDS[kind as Kind].rounds, ...Object.fromEntries(given) };
}

const SEEDS = 200_000;
const MOST_FINDS = 10;

/** Throws an `InputError` that quotes what cannot be read. */
export function readQuery(typed: Typed): Query {
  const rounds = readInteger(typed.rounds.replace(/[, ](?=\d{3}\b)/g, ''));
  if (rounds === undefined || rounds < 1) {
    throw new InputError(
      `${quote(typed.rounds)} is not a number of rounds. Use a whole number from 1 up.`,
    );
  }
  if (!TIES.includes(typed.ties)) {
    throw new InputError(`${quote(typed.ties)} is not a number of ties. Use ${TIES.join(', ')}.`);
  }
  const from = parseSeed(typed.from);
  return {
    kind: typed.kind,
    rounds,
    ties: Number(typed.ties),
    aces: parseAces(typed.aces),
    from,
    seeds: Math.min(SEEDS, Number.MAX_SAFE_INTEGER - from + 1),
    most: MOST_FINDS,
  };
}

export function isProgress(value: unknown): value is Progress {
  return v.is(PROGRESS, value);
}
