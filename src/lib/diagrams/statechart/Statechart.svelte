<script lang="ts">
  import Arrow from '#lib/diagrams/Arrow.svelte';
  import Figure from '#lib/diagrams/Figure.svelte';
  import type { Chart, ChartPosition } from '#lib/trace/chart.ts';
  import { bestFit, scaleIn } from './fit.ts';
  import { LABEL_LINE, LABEL_SIZE, type ChartLayout } from './shapes.ts';
  import State from './State.svelte';
  import {
    captionOf,
    describeChart,
    describePosition,
    SIGNS,
    verdictOf,
  } from './describe-chart.ts';

  interface Props {
    chart: Chart;
    /** The same states, laid out for panes of different shapes. */
    layouts: readonly ChartLayout[];
    /** Left out, the chart is drawn at rest. */
    position?: ChartPosition | null;
    /** It is as tall as its picture, instead of filling its parent. */
    flows?: boolean;
  }

  let { chart, layouts, position, flows = false }: Props = $props();

  /** What the figure's buttons take, beside the picture or below it. */
  const TOOLS = 30;
  /** Smaller than this, the labels are hard to read, so the latest move is spelt out too. */
  const LEGIBLE = 0.75;

  let width = $state(0);
  let height = $state(0);

  const toolsBelow = $derived(width > 0 && width < 400);
  const room = $derived({
    width: width > 0 ? width - (toolsBelow ? 0 : TOOLS) : Infinity,
    height: height > 0 && !flows ? height - (toolsBelow ? TOOLS : 0) : Infinity,
  });
  const layout = $derived(bestFit(layouts, room));
  const cramped = $derived(scaleIn(layout, room) < LEGIBLE);
  const legible = $derived(cramped ? [] : layout.arrows.flatMap(({ edges }) => edges));
  const phrases = $derived(position ? captionOf(chart, position, legible) : []);
  const now = $derived(position ?? { active: [], taken: [], guards: [] });
  const definition = $derived(describeChart(chart, new Set(layout.states.map(({ id }) => id))));
  const words = $derived([...(position ? describePosition(chart, position) : []), ...definition]);
</script>

<div class="chart" bind:offsetWidth={width} bind:offsetHeight={height}>
  <Figure title="States" bounds={layout.bounds} {words} scale={[0, 1.2]} {toolsBelow}>
    {#snippet caption()}
      {#if phrases.length > 0}
        <p class={{ cramped }} aria-hidden="true">
          {#each phrases as { text, verdict }, index (index)}
            <span class={verdict ?? 'taken'}>{text}</span>
          {/each}
        </p>
      {/if}
    {/snippet}
    <g role="list">
      {#each layout.states as shape (shape.id)}<State {shape} active={now.active} />{/each}
    </g>
    <g aria-hidden="true">
      {#each layout.starts as points, index (index)}
        <Arrow {points} />
        <circle cx={points[0].x} cy={points[0].y} r="3.5" />
      {/each}
      {#each layout.arrows as { points, edges, dashed }, index (index)}
        <Arrow {points} {dashed} now={edges.some((edge) => now.taken.includes(edge))} />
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
</div>

<style>
  .chart {
    height: 100%;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.5rem;
    margin: 0;
    padding: 0 0.5rem 0.125rem;
    font: 0.72rem/1.2 var(--sans);
  }

  /* Room for two lines, so that the picture keeps its size from step to step. */
  .cramped {
    align-content: center;
    min-height: 2lh;
    box-sizing: content-box;
  }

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
    color: var(--now-ink);
    fill: currentColor;
    font-weight: 500;
  }

  .running {
    stroke: var(--now-wash);
    stroke-width: 7;
  }

  .failed {
    color: var(--danger);
    fill: currentColor;
  }
</style>
