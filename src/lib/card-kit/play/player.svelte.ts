import { sceneAt } from '#lib/card-kit/scenes.ts';
import type { Values } from '#lib/debugger/exhibit.ts';
import type { Replay } from '#lib/debugger/plugin-views.ts';
import type { Cursor } from '#lib/debugger/state/cursor.svelte.ts';
import type { Controls, GameSetup } from '#lib/games/setup.ts';
import { progress } from '#lib/progress/store.svelte.ts';
import { freshSeed } from '#lib/random/seed.ts';
import { follow } from '#lib/table/piles.ts';
import { holds, type KeptGame, KeptGames, movesOf } from './kept-games.ts';
import { outcomeOf } from './refusal.ts';

const AUTO_TURN = 'auto-turn';

/**
 * Joins a playable game's controller to the debugger. A move is one more event in the address, and
 * the game is recorded again, so undo, links and stepping into a move need nothing of their own.
 */
export class Player {
  replacedGames = $state(0);
  readonly games: KeptGames;
  readonly #controls: Controls;
  #marked: number | null = $state(null);
  /** The moves that the controller has asked for, and that have not been run yet. */
  readonly #asked: string[] = [];
  /** The numbers of the moves that the player did not make themselves. */
  #automatic: number[] = [];
  /** The game that was last replaced, and the move that did it: -1 for a new deal. */
  #replaced: { values: Values; by: number } | null = $state.raw(null);
  /** The player has moved since a lesson last set the table. */
  #hasMoved = false;
  #isTakingBack = false;
  /** A click must see the table that the click before it left. */
  #queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly cursor: Cursor,
    private readonly rules: NonNullable<GameSetup['play']>,
    private readonly replay: Replay,
  ) {
    this.games = new KeptGames(cursor.run.exhibit.name ?? 'program');
    this.#controls = rules.control(
      {
        cardsIn: (pile) => sceneAt(cursor.run, cursor.step)?.piles[pile] ?? [],
        mark: (pile) => (this.#marked = pile),
        play: (move) => this.#asked.push(move),
      },
      () => this.selected,
    );
  }

  get selected(): number | null {
    const { recording, step } = this.cursor;
    if (!this.rules.marked) return this.#marked;
    const pile = follow(recording, this.rules.marked, recording.timeOf(step));
    return typeof pile === 'number' ? pile : null;
  }

  /** How many moves have been made by the step shown. */
  get played(): number {
    return this.cursor.recording.machine?.playedBy(this.cursor.step) ?? 0;
  }

  get turnsByItself(): boolean {
    return progress.get('setting', AUTO_TURN) === true;
  }

  get canUndo(): boolean {
    return this.played > 0 || this.#replaced !== null;
  }

  get earlierGames(): KeptGame[] {
    return this.games.all.filter(({ values }) => !holds(this.cursor.run.values, values));
  }

  /** Keeps the game on show, if the run that is about to replace it lacks any of its moves. */
  leaveFor(next: Values, isMoment = false): void {
    const { values } = this.cursor.run;
    const isPlayers = !isMoment || this.#hasMoved;
    if (isMoment) [this.#hasMoved, this.#replaced] = [false, null];
    if (holds(next, values) || this.#isTakingBack || !isPlayers) return;
    this.games.keep(values);
    this.replacedGames++;
    this.#automatic = this.#automatic.filter((play) => play < movesOf(next).length);
    if (!isMoment) this.#replaced = { values, by: -1 };
  }

  bringBack(values: Values): void {
    this.#enqueue(() => this.#bringBack(values));
  }

  wasRefused(play: number): boolean {
    return outcomeOf(this.cursor.recording, play).state === this.rules.refusedState;
  }

  click(pile: number): void {
    this.#act(() => this.#controls.click(pile));
  }

  drag(from: number, to: number): void {
    this.#act(() => this.#controls.drag(from, to));
  }

  cancel(): void {
    this.#controls.cancel();
  }

  toggleTurning(): void {
    progress.set('setting', AUTO_TURN, !this.turnsByItself);
  }

  /** Takes back the last move that changed anything, with what followed from it: a lost game returns. */
  undo(): void {
    this.#enqueue(async () => {
      let kept = this.played - 1;
      while (kept > 0 && (this.wasRefused(kept) || this.#automatic.includes(kept))) kept--;
      const isAtEnd = this.played === (this.cursor.recording.machine?.plays.length ?? 0);
      const replaced = this.#replaced;
      if (replaced && (kept < 0 || (isAtEnd && kept <= replaced.by))) {
        return this.#bringBack(replaced.values);
      }
      if (kept < 0) return;
      this.#isTakingBack = isAtEnd;
      await this.#continueFrom(kept, []).finally(() => (this.#isTakingBack = false));
      if (!isAtEnd) this.#replaced = null;
    });
  }

  newGame(): void {
    this.#enqueue(async () => {
      this.cancel();
      this.#automatic = [];
      await this.replay({ seed: String(freshSeed()) });
    });
  }

  #act(action: () => void): void {
    this.#enqueue(async () => {
      const { cursor, played } = this;
      // In the middle of a move, the game is not listening yet.
      const waiting = cursor.recording.machine?.plays[played] ?? cursor.recording.lastStep;
      if (cursor.step !== waiting) cursor.goTo(waiting);
      if (cursor.recording.machine?.isDone(waiting)) return;
      action();
      if (!(await this.#runAsked()) || !this.turnsByItself || this.wasRefused(this.played - 1))
        return;
      this.#controls.turnUncovered();
      const first = this.played;
      const turns = this.#asked.map((_, index) => first + index);
      if (await this.#runAsked()) this.#automatic.push(...turns);
    });
  }

  async #runAsked(): Promise<boolean> {
    return this.#asked.length > 0 && this.#continueFrom(this.played, this.#asked.splice(0));
  }

  async #bringBack(values: Values): Promise<void> {
    if (await this.replay(values)) [this.#automatic, this.#replaced] = [[], null];
  }

  async #continueFrom(kept: number, more: readonly string[]): Promise<boolean> {
    const { values } = this.cursor.run;
    this.cancel();
    this.#automatic = this.#automatic.filter((play) => play < kept);
    const moves = [...movesOf(values).slice(0, kept), ...more];
    this.#hasMoved = true;
    const wasRun = await this.replay({ ...values, moves: moves.join(' ') });
    if (this.#replaced?.values === values) this.#replaced = { values, by: kept };
    return wasRun;
  }

  #enqueue(task: () => Promise<void>): void {
    this.#queue = this.#queue.then(task, task);
  }
}
