<script lang="ts">
  import Arrow from '#lib/diagrams/Arrow.svelte';
  import Figure from '#lib/diagrams/Figure.svelte';
  import { centre } from '#lib/diagrams/geometry.ts';
  import Box from './Box.svelte';
  import type { SourcePlace } from './model.ts';
  import { MEMBER_SIZE, type ClassLayout, type Running } from './shapes.ts';

  interface Props {
    layout: ClassLayout;
    running?: Running | null;
    /** How far it may shrink before it scrolls. */
    leastScale?: number;
    onopen?: (place: SourcePlace) => void;
  }

  let { layout, running, leastScale = 0.85, onopen }: Props = $props();

  const now = $derived(running ? [`${running.className}.${running.member} is running.`] : []);
  const words = $derived([...now, ...layout.words]);
</script>

<Figure
  title="Classes"
  bounds={layout.bounds}
  {words}
  empty={layout.boxes.length === 0 && 'This program has no classes.'}
  scale={[leastScale, 1.1]}
  moment={running}
  canFit
>
  <g aria-hidden="true">
    {#each layout.lines as { kind, points }, index (index)}
      <Arrow
        {points}
        dashed={kind === 'implements' || kind === 'uses'}
        head={kind === 'has' || kind === 'uses' ? 'open' : 'hollow'}
      />
    {/each}
    {#each layout.lines as { label }, index (index)}
      {#if label}
        <rect x={label.x} y={label.y} width={label.width} height={label.height} />
        <text {...centre(label)} font-size={MEMBER_SIZE}>
          {label.role} <tspan>{label.multiplicity}</tspan>
        </text>
      {/if}
    {/each}
  </g>
  {#each layout.boxes as box (box.id)}<Box {box} {running} {onopen} />{/each}
</Figure>

<style>
  rect {
    fill: var(--panel);
  }

  text {
    fill: var(--muted);
    font-family: var(--mono);
    text-anchor: middle;
  }

  tspan {
    fill: var(--ink);
    font-weight: 700;
  }
</style>
