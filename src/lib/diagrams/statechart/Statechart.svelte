<script lang="ts">
  import Arrow from '#lib/diagrams/Arrow.svelte';
  import Figure from '#lib/diagrams/Figure.svelte';
  import type { Chart, ChartPosition } from '#lib/trace/chart.ts';
  import { LABEL_LINE, LABEL_SIZE, type ChartLayout } from './shapes.ts';
  import State from './State.svelte';
  import { describeChart, describePosition, verdictOf } from './words.ts';

  interface Props {
    chart: Chart;
    layout: ChartLayout;
    /** Left out, the chart is drawn at rest. */
    position?: ChartPosition | null;
  }

  let { chart, layout, position }: Props = $props();

  const SIGNS = { passed: '✓', failed: '✗', running: '?' };

  const now = $derived(position ?? { active: [], taken: [], guards: [] });
  const definition = $derived(describeChart(chart));
  const words = $derived([...(position ? describePosition(chart, position) : []), ...definition]);
</script>

<Figure title="States" bounds={layout.bounds} {words} scale={[0.82, 1.12]} moment={position}>
  <g role="list">
    {#each layout.states as shape (shape.id)}<State {shape} active={now.active} />{/each}
  </g>
  <g aria-hidden="true">
    {#each layout.starts as points, index (index)}
      <Arrow {points} />
      <circle cx={points[0].x} cy={points[0].y} r="3.5" />
    {/each}
    {#each layout.arrows as { points, edges, stays }, index (index)}
      <Arrow {points} dashed={stays} now={edges.some((edge) => now.taken.includes(edge))} />
    {/each}
    {#each layout.arrows as { label }, index (index)}
      {#each label?.lines ?? [] as { edge, text, guard }, row (row)}
        {const verdict = $derived(guard ? verdictOf(now, edge) : undefined)}
        <text
          class={[verdict, { taken: now.taken.includes(edge) }]}
          x={label!.x + label!.width / 2}
          y={label!.y + (row + 0.5) * LABEL_LINE}
          font-size={LABEL_SIZE}
        >
          {text}{verdict ? ` ${SIGNS[verdict]}` : ''}
        </text>
      {/each}
    {/each}
  </g>
</Figure>

<style>
  text {
    fill: var(--muted);
    stroke: var(--panel);
    stroke-width: 4;
    paint-order: stroke;
    text-anchor: middle;
  }

  .taken,
  .passed,
  .running {
    fill: var(--now-ink);
    font-weight: 500;
  }

  .running {
    stroke: var(--now-wash);
    stroke-width: 7;
  }

  .failed {
    fill: var(--danger);
  }
</style>
