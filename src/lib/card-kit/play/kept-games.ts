import * as v from 'valibot';
import { words } from '#lib/cards/parse.ts';
import type { Values } from '#lib/debugger/exhibit.ts';
import { progress } from '#lib/progress/store.svelte.ts';

const VERSION = 1;

const GAME = v.object({ savedAt: v.number(), values: v.record(v.string(), v.string()) });
export type KeptGame = Readonly<v.InferOutput<typeof GAME>>;

export const movesOf = ({ moves = '' }: Values): string[] => words(moves);

/** Whether `game` holds every move of `start`, on the same deal. Any game holds an unplayed one. */
export function holds(game: Values, start: Values): boolean {
  const [moves, first] = [movesOf(game), movesOf(start)];
  const names = Object.keys({ ...game, ...start }).filter((name) => name !== 'moves');
  const isSameDeal = names.every((name) => game[name] === start[name]);
  return first.every((move, index) => isSameDeal && move === moves[index]);
}

/** One program's games that a new deal, or a move at an earlier step, has replaced. */
export class KeptGames {
  readonly #id: string;

  constructor(program: string) {
    this.#id = `${program}#games`;
  }

  /** Newest first. */
  get all(): KeptGame[] {
    const { games } = Object(progress.get('edit', this.#id));
    return Array.isArray(games) ? games.filter((game) => v.is(GAME, game)) : [];
  }

  keep(values: Values): void {
    if (this.all.some((game) => holds(game.values, values))) return;
    const others = this.all.filter((game) => !holds(values, game.values));
    this.#save([{ savedAt: Date.now(), values }, ...others]);
  }

  discard(game: KeptGame): void {
    this.#save(this.all.filter((other) => other !== game));
  }

  #save(games: readonly KeptGame[]): void {
    if (games.length === 0) progress.remove('edit', this.#id);
    else progress.set('edit', this.#id, { version: VERSION, games });
  }
}
