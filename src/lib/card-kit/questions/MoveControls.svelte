<script lang="ts">
  import type { BoardProps } from '#lib/notebook/questions/plugged.ts';
  import type { CardBoard } from './ask-card.ts';
  import { movesBegun } from './card-moves.ts';

  const { board, answer, onanswer }: BoardProps = $props();

  const { moves } = $derived(board as CardBoard);
  const sources = $derived([...new Set(moves.map(({ source }) => source))]);
  const begun = $derived(movesBegun(moves, answer));
  const card = $derived(answer.split(' ')[0]);
</script>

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
    {#each sources as { card, label } (card.id)}<option value={card.id}>{label}</option>{/each}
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

<style>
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
    flex: 0 1 20rem;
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
