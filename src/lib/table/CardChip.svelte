<script lang="ts">
  import { rankFace, spoken, type CardLike } from '#lib/cards/notation.ts';
  import { isRed } from './artwork.ts';
  import Pip from './Pip.svelte';

  const { rank, suit }: CardLike = $props();
</script>

<span class={{ red: isRed(suit) }} role="img" aria-label={spoken({ rank, suit })}>
  {rankFace(rank)}<svg viewBox="-10 -10 20 20"><Pip {suit} /></svg>
</span>

<style>
  span {
    display: inline-flex;
    align-items: baseline;
    gap: 0.1em;
    padding: 0.1em 0.3em;
    border: 1px solid color-mix(in srgb, var(--edge) 55%, transparent);
    border-radius: 0.3em;
    background: var(--chip-paper);
    color: var(--chip-ink);
    font: 600 0.9em/1.25 var(--sans);
    white-space: nowrap;
  }

  .red {
    color: var(--chip-red);
  }

  svg {
    width: 0.76em;
    height: 0.76em;
    fill: currentColor;
  }
</style>
