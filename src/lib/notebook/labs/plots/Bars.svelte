<script lang="ts">
  import type { Bars } from '#lib/notebook/labs/report.ts';
  import Marks from './Marks.svelte';
  import { highest, type PlotProps } from './marks.ts';

  let { plot, isEmpty, current = $bindable(), onopen }: PlotProps<Bars> = $props();
  const top = $derived(highest(plot.marks) * (isEmpty ? 1.25 : 1.04) || 1);
</script>

<div class="key">
  <span>{plot.across}</span>
  {#if plot.expects}<span class="expects">{plot.expects}</span>{/if}
  <span>{plot.measures}</span>
</div>
<div class={['bars', { few: plot.marks.length < 9 }]}>
  <Marks {plot} {isEmpty} bind:current {onopen}>
    {#snippet drawing({ label, value, text, expected })}
      <span class="label">{label}</span>
      <span class="track">
        <span class="bar" style:width="{(100 * value) / top}%"></span>
        {#if expected}<span class="expected" style:left="{(100 * expected.value) / top}%"
          ></span>{/if}
      </span>
      <span class="text">{isEmpty ? '' : text}</span>
    {/snippet}
  </Marks>
</div>

<style>
  .key {
    display: flex;
    justify-content: space-between;
    margin-bottom: 0.3rem;
    color: var(--muted);
    font-size: 0.87em;
  }

  .expects {
    padding-left: 0.45em;
    border-left: 2px solid var(--ink);
  }

  .bars {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(4em, auto);
    column-gap: 0.7em;
    font-size: 0.93em;
    font-variant-numeric: tabular-nums;
  }

  .bars :global(.mark) {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    height: 1.86em;
    border-radius: 0.25rem;
  }

  .few :global(.mark) {
    height: 2.6em;
  }

  .bars :global(.current) {
    background: var(--sunken);
  }

  .label {
    font-family: var(--mono);
    text-align: left;
  }

  .track {
    position: relative;
    height: 100%;
    border-left: 1px solid var(--edge);
  }

  .bar {
    position: absolute;
    inset: 18% auto 18% 0;
    border-radius: 0 3px 3px 0;
    background: var(--mark);
    transition: width 0.12s linear;
  }

  .expected {
    position: absolute;
    inset-block: 5%;
    margin-left: -1px;
    border-left: 2px solid var(--ink);
  }

  .text {
    text-align: right;
  }
</style>
