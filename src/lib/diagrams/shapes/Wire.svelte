<script lang="ts">
  import Arrow from '#lib/diagrams/Arrow.svelte';
  import type { Rect } from '#lib/diagrams/geometry.ts';
  import { courseOf } from './draw/course.ts';
  import type { Wire } from './model.ts';

  let { wire, from, to }: { wire: Wire; from: Rect; to: Rect } = $props();

  const { points, label } = $derived(courseOf(wire, from, to));
  const look = $derived({ now: wire.changed, lit: wire.chosen, dashed: wire.stray });
</script>

{#if wire.heads !== 'from'}<Arrow
    {points}
    {...look}
    head={wire.heads === 'none' ? 'none' : 'solid'}
  />{/if}
{#if wire.heads === 'from' || wire.heads === 'both'}<Arrow
    points={points.toReversed()}
    {...look}
  />{/if}
{#if wire.label}<text {...label}>{wire.label}</text>{/if}

<style>
  text {
    fill: var(--muted);
    stroke: var(--panel);
    stroke-width: 4;
    paint-order: stroke;
    font-size: 11px;
    text-anchor: middle;
  }
</style>
