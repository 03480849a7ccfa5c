<script lang="ts">
  import type { Plot } from '#lib/notebook/labs/report.ts';
  import { tableOf } from './table.ts';

  const { plot }: { plot: Plot } = $props();
  const [head, ...body] = $derived(tableOf(plot));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (keys must be able to scroll it) -->
<div class="scroller" role="group" aria-label="Table" tabindex="0">
  <table>
    <caption class="visually-hidden">{plot.measures}, by {plot.across.toLowerCase()}</caption>
    <thead>
      <tr>
        {#each head as text, index (index)}<th scope="col">{text}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each body as [label, ...cells] (label)}
        <tr>
          <th scope="row">{label}</th>
          {#each cells as text, index (index)}<td>{text}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    position: relative;
    max-height: 20rem;
    margin-top: 0.4rem;
    overflow: auto;
  }

  table {
    display: table;
    width: auto;
    margin: 0;
    border-collapse: collapse;
    font: 0.93em var(--sans);
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.25em 0.8em;
    border-bottom: 1px solid var(--rule);
    text-align: right;
    white-space: nowrap;
  }

  th {
    position: sticky;
    background: var(--panel);
    font-weight: 500;
  }

  thead th {
    top: 0;
    z-index: 1;
  }

  th:first-child {
    left: 0;
    padding-left: 0;
    text-align: left;
  }
</style>
