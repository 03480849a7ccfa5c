<script lang="ts">
  import './cards.css';
  import { rankFace, type CardLike } from '#lib/cards/notation.ts';
  import { COURT, isRed, PIPS } from './artwork.ts';
  import Pip from './Pip.svelte';
  import { SMALL_CARD } from './spreads.ts';

  interface Props extends CardLike {
    /** In pixels. */
    width: number;
    /** Sets the index along the top edge, for cards that overlap downwards. */
    banner?: boolean;
    /** Leaves out what would only show in part. */
    overlapped?: boolean;
  }

  const { rank, suit, width, banner = false, overlapped = false }: Props = $props();
  const small = $derived(width < SMALL_CARD);
</script>

{#snippet numeral(x: number, y: number, size: number, room: number)}
  <text
    {x}
    {y}
    font-size={size}
    textLength={rank === 10 ? room : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {rankFace(rank)}
  </text>
{/snippet}

{#snippet corner()}
  {@render numeral(13, 24, 23, 21)}
  <Pip {suit} x={13} y={37} size={15} />
{/snippet}

{#snippet figure()}
  {#each COURT[rank] as [fill, d] (d)}<path {d} style:fill />{/each}
{/snippet}

{#snippet middle(across: number, down: number)}
  {#if rank in COURT}
    <rect x="-27" y="-53" width="54" height="106" rx="3" />
    {@render figure()}
    <g transform="rotate(180)">{@render figure()}</g>
  {:else if rank in PIPS}
    {#each PIPS[rank] as [column, row] (`${column} ${row}`)}
      <Pip {suit} x={column * across} y={row * down} size={21} upsideDown={row > 0} />
    {/each}
  {:else}
    <Pip {suit} size={48} />
  {/if}
{/snippet}

<svg viewBox="0 0 100 140" class={{ red: isRed(suit) }} aria-hidden="true">
  {#if banner}
    {const size = $derived(small ? 40 : 29)}
    {@render numeral(size * (rank === 10 ? 0.68 : 0.52), size * 0.86, size, size * 1.05)}
    <Pip {suit} x={96 - size * 0.45} y={size * 0.51} size={size * 0.76} />
    {#if small}
      <Pip {suit} x={50} y={91} size={60} />
    {:else}
      <g transform="translate(50 84) scale(0.93)">{@render middle(23, 38)}</g>
    {/if}
  {:else if small}
    {@render numeral(23, 39, 41, 39)}
    <Pip {suit} x={23} y={62} size={30} />
    {#if !overlapped}<Pip {suit} x={62} y={104} size={48} />{/if}
  {:else}
    {@render corner()}
    <g transform="rotate(180 50 70)">{@render corner()}</g>
    <g transform="translate(50 70) scale(0.94)">{@render middle(16, 43)}</g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    color: var(--chip-ink);
    fill: currentColor;
  }

  .red {
    color: var(--chip-red);
  }

  text {
    font-family: var(--sans);
    font-weight: 700;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  rect {
    fill: color-mix(in srgb, var(--card-gold) 10%, var(--chip-paper));
    stroke: var(--card-gold);
  }
</style>
