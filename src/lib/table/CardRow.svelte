<script lang="ts">
  import type { CardLike } from '#lib/cards/notation.ts';
  import CardChip from './CardChip.svelte';

  interface Props {
    cards: readonly CardLike[];
    /** Cards beyond this many are counted, not shown. */
    limit?: number;
  }

  const { cards, limit = 52 }: Props = $props();
</script>

<span class="row">
  {#each cards.slice(0, limit) as { rank, suit }, index (index)}
    <CardChip {rank} {suit} />
  {:else}
    <span class="note">no cards</span>
  {/each}
  {#if cards.length > limit}<span class="note">+{cards.length - limit} more</span>{/if}
</span>

<style>
  .row {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.2em;
  }

  .note {
    color: var(--muted);
    font: 0.85em var(--sans);
  }
</style>
