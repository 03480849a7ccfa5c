<script lang="ts">
  import type { Shown } from '#lib/notebook/harness/report.ts';
  import CardRow from '#lib/table/CardRow.svelte';

  const { value, asCards }: { value: Shown; asCards: boolean } = $props();
</script>

{#if asCards && value.hands}
  {#each value.hands as cards, seat (seat)}
    <div class="hand">
      {#if value.hands.length > 1}<span>
          <span class="visually-hidden">Hand</span>
          {seat + 1}
        </span>{/if}
      <CardRow {cards} />
    </div>
  {/each}
{:else}
  <code>{value.text}</code>
{/if}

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

  code {
    padding: 0;
    background: none;
    font-size: 0.8125rem;
  }
</style>
