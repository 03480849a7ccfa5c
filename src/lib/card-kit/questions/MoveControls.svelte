<script lang="ts">
  import type { BoardProps } from '#lib/notebook/questions/plugged.ts';
  import Ticked from '#lib/ui/Ticked.svelte';
  import type { CardBoard } from './ask-card.ts';
  import { movesBegun } from './card-moves.ts';

  const { board, answer, onanswer }: BoardProps = $props();

  const { moves, facts } = $derived(board as CardBoard);
  const sources = $derived([...new Set(moves.map(({ source }) => source))]);
  const begun = $derived(movesBegun(moves, answer));
  const card = $derived(answer.split(' ')[0]);
</script>

{#if facts.length > 0}
  <ul aria-label="What the names stand for">
    {#each facts as fact, index (index)}<li><Ticked text={fact} /></li>{/each}
  </ul>
{/if}
{#if onanswer}
  <div>
    <p class="screen">Press a card and then where it goes, or choose here.</p>
    <p class="paper">Ring the card that moves, and draw an arrow to where it goes.</p>
    <select
      class="field"
      aria-label="The card"
      value={card}
      onchange={({ currentTarget }) => onanswer?.(currentTarget.value)}
    >
      <option value="">Which card?</option>
      {#each sources as { card, label } (card.id)}<option value={String(card.id)}>
          {label}
        </option>{/each}
    </select>
    <select
      class="field"
      aria-label="Its move"
      value={answer}
      disabled={begun.length === 0}
      onchange={({ currentTarget }) => onanswer?.(currentTarget.value)}
    >
      <option value={card}>Where to?</option>
      {#each begun as move (move.answer)}<option value={move.answer}>{move.label}</option>{/each}
    </select>
  </div>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    margin: 0;
    padding: 0.1rem 0.5rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.5rem;
    min-width: 0;
  }

  p {
    flex-basis: 100%;
    margin: 0;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  select {
    flex: 1 1 14rem;
    min-width: 0;
    max-width: 100%;
    font-size: 1rem;
  }

  @media screen {
    .paper {
      display: none;
    }
  }

  @media print {
    .screen,
    select {
      display: none;
    }
  }
</style>
