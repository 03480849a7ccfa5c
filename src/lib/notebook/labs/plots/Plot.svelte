<script lang="ts">
  import type { Plot } from '#lib/notebook/labs/report.ts';
  import Bars from './Bars.svelte';
  import Histogram from './Histogram.svelte';
  import Lines from './Lines.svelte';
  import { describeMark, marksOf, type PlotProps } from './marks.ts';
  import Matrix from './Matrix.svelte';
  import Table from './Table.svelte';

  interface Props extends Omit<PlotProps<Plot>, 'current'> {
    isFilling: boolean;
  }

  const { plot, isEmpty, isFilling, onopen }: Props = $props();

  const NOUNS = { bars: 'bar', histogram: 'column', matrix: 'cell', lines: 'point' };

  let current = $state(-1);
  let showsTable = $state(false);
  const mark = $derived(isEmpty ? undefined : marksOf(plot)[current]);
  const readout = $derived.by(() => {
    if (mark) return describeMark(mark, plot);
    return isEmpty ? '' : `Choose a ${NOUNS[plot.kind]} to open one of its trials in the debugger.`;
  });
</script>

<div class="plot" role="group" aria-label="Plot">
  {#if plot.kind === 'bars'}
    <Bars {plot} {isEmpty} {onopen} bind:current />
  {:else if plot.kind === 'histogram'}
    <Histogram {plot} {isEmpty} {onopen} bind:current />
  {:else if plot.kind === 'lines'}
    <Lines {plot} {isEmpty} {onopen} bind:current />
  {:else}
    <Matrix {plot} {isEmpty} {onopen} bind:current />
  {/if}
  <!-- The other plots' marks are buttons, which say this themselves. -->
  <div
    class={['readout', { pointed: mark }]}
    aria-live={plot.kind === 'matrix' && !isFilling ? 'polite' : 'off'}
  >
    {readout}
  </div>
  {#if !isEmpty}
    <details bind:open={showsTable}>
      <summary>As a table</summary>
      {#if showsTable}<Table {plot} />{/if}
    </details>
  {/if}
</div>

<style>
  .plot {
    --mark: color-mix(in oklab, var(--accent) 66%, var(--panel));

    print-color-adjust: exact;
  }

  .readout {
    min-height: 1.45em;
    margin-block: 0.6rem 0.3rem;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }

  .pointed {
    color: var(--ink);
  }

  summary {
    width: fit-content;
    color: var(--accent);
    cursor: pointer;
  }

  @media (forced-colors: active) {
    .plot {
      forced-color-adjust: none;
      background: var(--panel);
      color: var(--ink);
    }
  }
</style>
