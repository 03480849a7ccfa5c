<script lang="ts">
  import type { Point } from '#lib/diagrams/geometry.ts';
  import { TAG_SIZE } from './draw/tags.ts';
  import type { Side, Tag } from './model.ts';

  let { tag, at }: { tag: Tag; at: Point } = $props();

  const TURNS: Record<Side, number> = { below: 0, left: 90, above: 180, right: 270 };
  const { name, width, height, arrow, quiet, changed, chosen } = $derived(tag);
</script>

<g class={['tag', { quiet, changed, chosen }]} transform="translate({at.x} {at.y})">
  {#if changed || chosen}
    <rect x="-1" width={width + 2} {height} rx="3" data-follow={chosen ? 'first' : undefined} />
  {/if}
  {#if arrow}
    <path
      d="M0 0l3.5 6h-7z"
      transform="translate({arrow.x} {arrow.y}) rotate({TURNS[arrow.side]})"
    />
  {/if}
  <text x={width / 2} y={height / 2} font-size={TAG_SIZE}>{name}</text>
</g>

<style>
  g {
    fill: var(--accent);
    font-weight: 700;
    pointer-events: none;
  }

  text {
    stroke: var(--panel);
    stroke-width: 3;
    paint-order: stroke;
    font-family: var(--mono);
    text-anchor: middle;
  }

  .quiet {
    fill: var(--muted);
    font-weight: 400;
  }

  :is(.changed, .chosen) text {
    stroke: none;
  }

  .changed {
    fill: var(--now-ink);
  }

  rect {
    fill: var(--now-wash);
  }

  .chosen rect {
    fill: var(--accent-wash);
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>
