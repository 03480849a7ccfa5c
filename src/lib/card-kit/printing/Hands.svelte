<script lang="ts">
  import CardRow from '#lib/table/CardRow.svelte';
  import { cardsIn } from './pieces.ts';

  const { rows }: { rows: readonly (readonly string[])[] } = $props();
</script>

{#each rows as row, seat (seat)}
  {const cards = $derived(cardsIn(row))}
  <div class="hand">
    {#if rows.length > 1}<span><span class="visually-hidden">Hand</span> {seat + 1}</span>{/if}
    {#if cards}<CardRow {cards} />{:else}{row.join(' ')}{/if}
  </div>
{/each}

<style>
  .hand {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
  }

  .hand + .hand {
    margin-top: 0.25rem;
  }

  span {
    flex: none;
    color: var(--muted);
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }
</style>
