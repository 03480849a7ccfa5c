<script lang="ts">
  import { ticks } from '#lib/notebook/labs/numbers.ts';
  import type { Line, Lines } from '#lib/notebook/labs/report.ts';
  import Axes from './Axes.svelte';
  import Marks from './Marks.svelte';
  import { highest, marksOf, type PlotProps } from './marks.ts';
  import Symbol from './Symbol.svelte';

  let { plot, isEmpty, current = $bindable(), onopen }: PlotProps<Lines> = $props();
  const right = $derived(Math.max(...plot.xs));
  const ys = $derived(ticks(highest(marksOf(plot))));
  const points = $derived(
    plot.lines.flatMap(({ marks }, line) => marks.map((mark) => ({ line, ...placeOf(mark) }))),
  );

  function placeOf({ x, value }: Line['marks'][number]): { left: number; top: number } {
    return { left: (100 * x) / right, top: 100 - (100 * value) / ys.at(-1)! };
  }
</script>

<div class="key">
  {#each plot.lines as { label }, line (label)}
    <span class="line-{line}"><Symbol index={line} /> {label}</span>
  {/each}
</div>
<Axes across={plot.across} up={plot.measures} xs={plot.xs} {right} {ys} {isEmpty}>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {#each plot.lines as { label, marks }, line (label)}
      {const places = $derived(marks.map(placeOf).map(({ left, top }) => `${left},${top}`))}
      <polyline class="line-{line}" points={places.join(' ')} />
    {/each}
  </svg>
  <div class="points">
    <Marks
      {plot}
      {isEmpty}
      bind:current
      {onopen}
      styleOf={(index) => `left: ${points[index].left}%; top: ${points[index].top}%`}
    >
      {#snippet drawing(_, index)}
        <span class="line-{points[index].line}"><Symbol index={points[index].line} /></span>
      {/snippet}
    </Marks>
  </div>
</Axes>

<style>
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1.1rem;
    margin-bottom: 0.6rem;
  }

  span {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    color: var(--accent);
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    color: var(--accent);
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.75;
    vector-effect: non-scaling-stroke;
  }

  .line-1 {
    color: var(--code-constant);
  }

  .line-2 {
    color: var(--code-function);
  }

  .line-3 {
    color: var(--code-keyword);
  }

  .line-4 {
    color: var(--code-type);
  }

  .line-5 {
    color: var(--ink);
  }

  .points :global(.mark) {
    position: absolute;
    display: grid;
    place-items: center;
    width: 1.1rem;
    height: 1.1rem;
    border-radius: 50%;
    translate: -50% -50%;
  }

  .points :global(.current) {
    background: color-mix(in srgb, var(--ink) 16%, transparent);
  }
</style>
