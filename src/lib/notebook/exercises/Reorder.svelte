<script lang="ts">
  import { tick } from 'svelte';
  import Tokens from '#lib/editor/Tokens.svelte';
  import { moved, type Puzzle } from './puzzle.ts';

  interface Props {
    puzzle: Puzzle;
    order: readonly number[];
    onchange: (order: readonly number[]) => void;
  }

  const { puzzle, order, onchange }: Props = $props();

  const WAYS = [
    { by: -1, word: 'up', arrow: '↑' },
    { by: 1, word: 'down', arrow: '↓' },
  ] as const;

  let said = $state('');

  async function move(piece: number, by: 1 | -1, button: HTMLElement): Promise<void> {
    const next = moved(order, piece, by);
    said = `Now ${next.indexOf(piece) + 1} of the ${next.length} loose lines.`;
    onchange(next);
    // An element that is moved loses the focus.
    await tick();
    button.focus();
  }
</script>

<div>
  <ol aria-label="Lines">
    {#each puzzle.rows(order) as { piece, text, colouring, depth }, index (piece ?? `fixed ${index}`)}
      <li class={{ loose: piece !== null }}>
        <span class="number">{index + 1}</span>
        <code style:padding-left="{2 * depth}ch"><Tokens {text} {colouring} /></code>
        {#if piece !== null}
          {#each WAYS as { by, word, arrow } (by)}
            <button
              class="button quiet"
              aria-label="Move {word}: {text}"
              aria-disabled={order[order.indexOf(piece) + by] === undefined}
              onclick={({ currentTarget }) => move(piece, by, currentTarget)}
            >
              {arrow}
            </button>
          {/each}
        {/if}
      </li>
    {/each}
  </ol>
  <p class="visually-hidden" aria-live="polite">{said}</p>
</div>

<style>
  ol {
    margin: 0;
    padding: 0.6rem;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    min-height: 0.6rem;
    margin: 0;
    padding: 0 0.2rem 0 0.4rem;
    border: 1px solid transparent;
  }

  .loose {
    margin: 0.2rem 0;
    border-color: var(--rule);
    border-radius: var(--radius);
    background: var(--page);
  }

  .loose:focus-within {
    border-color: var(--accent);
  }

  .number {
    flex: none;
    width: 2ch;
    margin-right: 1.5ch;
    color: var(--muted);
    font: 0.75rem var(--mono);
    text-align: right;
  }

  code {
    flex: 1;
    padding: 0;
    background: none;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .button {
    min-width: 2rem;
    min-height: 2rem;
    font-size: 1rem;
  }
</style>
