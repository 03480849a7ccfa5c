<script lang="ts">
  import { DEFAULT_SEED } from '#lib/debugger/exhibit.ts';
  import type { Cursor } from '#lib/debugger/state/cursor.svelte.ts';
  import { type KeptGame, movesOf } from './kept-games.ts';
  import type { Player } from './player.svelte.ts';
  import { findRefusal, outcomeOf } from './refusal.ts';
  import Versions from '#lib/progress/Versions.svelte';

  interface Props {
    player: Player;
    cursor: Cursor;
    /** The player wants to see the code. */
    onlook: () => void;
  }

  const { player, cursor, onlook }: Props = $props();

  const { recording } = $derived(cursor);
  const last = $derived(player.played - 1);
  const refusal = $derived.by(() => {
    if (last < 0 || !player.wasRefused(last)) return null;
    const { rest } = outcomeOf(recording, last);
    return cursor.step >= rest ? recording.output[recording.printedBy(rest) - 1] : null;
  });

  function describe({ values }: KeptGame): string {
    const moves = movesOf(values);
    return `Seed: ${values.seed ?? DEFAULT_SEED}\nMoves: ${moves.length}\n${moves.join(' ')}`;
  }

  function look(step: number | null): void {
    cursor.goTo(step ?? cursor.focus.beyond(recording.machine!.plays[last], 1) ?? cursor.step);
    onlook();
  }
</script>

<div class="bar">
  {#if refusal && player.selected === null}
    <div class="alert">
      <p role="alert">{refusal}</p>
      <button class="button" onclick={() => look(findRefusal(recording, last))}>
        Show the rule
      </button>
    </div>
  {/if}
  <button class="button" onclick={() => player.newGame()}>New game</button>
  <button class="button" aria-disabled={!player.canUndo} onclick={() => player.undo()}>Undo</button>
  <label>
    <input type="checkbox" checked={player.turnsByItself} onchange={() => player.toggleTurning()} />
    Auto-turn
  </label>
  <button class="button quiet" aria-disabled={last < 0} onclick={() => last < 0 || look(null)}>
    Follow move
  </button>
  <Versions
    label="Earlier games"
    versions={player.earlierGames}
    textOf={describe}
    onpick={({ values }) => player.bringBack(values)}
    ondiscard={(game) => player.games.discard(game)}
  />
</div>

<style>
  .bar {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem;
    padding: 0.35rem 0.4rem;
  }

  .button {
    min-height: 1.875rem;
    padding-inline: 0.4rem;
  }

  .quiet {
    margin-left: auto;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.15rem;
  }

  /* It lies over the felt, so that the cards do not move when it comes. Clicks go through it. */
  .alert {
    position: absolute;
    inset: auto 0 100%;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.3rem 0.5rem 0.3rem 0.7rem;
    font-size: 0.8125rem;
    pointer-events: none;
  }

  .alert button {
    pointer-events: auto;
  }

  p {
    flex: 1;
    margin: 0;
  }

  @container debugger (width < 23rem) {
    .bar,
    .button {
      font-size: 0.75rem;
    }

    .button {
      padding-inline: 0.3rem;
    }
  }

  @media print {
    .bar {
      display: none;
    }
  }
</style>
