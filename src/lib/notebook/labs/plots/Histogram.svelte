<script lang="ts">
  import { ticks } from '#lib/notebook/labs/numbers.ts';
  import type { Histogram } from '#lib/notebook/labs/report.ts';
  import Axes from './Axes.svelte';
  import Marks from './Marks.svelte';
  import { highest, type PlotProps } from './marks.ts';

  let { plot, isEmpty, current = $bindable(), onopen }: PlotProps<Histogram> = $props();
  const right = $derived(plot.width * plot.marks.length);
  const ys = $derived(ticks(Math.max(highest(plot.marks), 5)));
</script>

<Axes
  across={plot.across}
  up={plot.measures}
  xs={ticks(right, Math.min(right, 6))}
  {right}
  {ys}
  {isEmpty}
>
  <div class="columns">
    <Marks {plot} {isEmpty} bind:current {onopen}>
      {#snippet drawing({ value })}
        {#if value > 0}<span style:height="{(100 * value) / ys.at(-1)!}%"></span>{/if}
      {/snippet}
    </Marks>
  </div>
</Axes>

<style>
  .columns {
    position: absolute;
    inset: 0;
    display: flex;
  }

  .columns :global(.mark) {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  .columns :global(.current) {
    background: color-mix(in srgb, var(--ink) 8%, transparent);
  }

  /* A single outlier must still be seen. */
  span {
    position: absolute;
    inset: auto 0.5px 0;
    min-height: 3px;
    border-radius: 2px 2px 0 0;
    background: var(--mark);
  }
</style>
