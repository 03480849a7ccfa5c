<script lang="ts">
  import Fields from '#lib/notebook/labs/Fields.svelte';
  import type { Matrix } from '#lib/notebook/labs/report.ts';
  import { moveBy, type PlotProps } from './marks.ts';
  import { quarters, RANGE, shadesOf } from './shades.ts';

  let { plot, isEmpty, current = $bindable(), onopen }: PlotProps<Matrix> = $props();
  const [width, height] = $derived([plot.columns.length, plot.rows.length]);
  const cell = $derived(Math.max(current, 0));
  const [row, column] = $derived([Math.floor(cell / width), cell % width]);
  const { trial } = $derived(plot.marks[cell]);

  function point({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    const along = (share: number, count: number): number =>
      Math.min(Math.max(Math.floor(share * count), 0), count - 1);
    const x = along((clientX - box.left) / box.width, width);
    current = width * along((clientY - box.top) / box.height, height) + x;
  }

  function onkeydown(event: KeyboardEvent): void {
    const next = moveBy(event.key, cell, plot.marks.length, width);
    if (next === null) return;
    event.preventDefault();
    current = next;
  }

  function open(): void {
    if (trial) onopen(trial);
  }
</script>

<div class="matrix">
  <div class="name">{plot.across}</div>
  <div class="area">
    <div aria-hidden="true">
      {#each quarters(plot.columns) as { label, at } (label)}
        <span class="column" style:left="{at}%">{label}</span>
      {/each}
      {#each quarters(plot.rows) as { label, at } (label)}
        <span class="row" style:top="{at}%">{label}</span>
      {/each}
    </div>
    <button
      aria-label="Cells: arrow keys choose one, and Enter opens it"
      aria-disabled={!trial}
      onpointermove={point}
      onpointerdown={point}
      onclick={open}
      {onkeydown}
    >
      <svg viewBox="0 0 {width} {height}" shape-rendering="crispEdges" aria-hidden="true">
        {#each isEmpty ? [] : shadesOf(plot) as { path, opacity } (opacity)}
          <path d={path} {opacity} />
        {/each}
        {#if current >= 0 && !isEmpty}
          <rect x={column - 0.2} y={row - 0.2} width="1.4" height="1.4" />
        {/if}
      </svg>
    </button>
  </div>
  <div class="key">
    {plot.measures}
    <span>≤ {RANGE[0]}× <span class="ramp"></span> ≥ {RANGE[1]}×</span>
  </div>
</div>
<Fields>
  <label>
    {plot.down}
    <select class="field" bind:value={() => row, (to) => (current = to * width + column)}>
      {#each plot.rows as label, index (label)}<option value={index}>{label}</option>{/each}
    </select>
  </label>
  <label>
    {plot.across}
    <select class="field" bind:value={() => column, (to) => (current = row * width + to)}>
      {#each plot.columns as label, index (label)}<option value={index}>{label}</option>{/each}
    </select>
  </label>
  <button class="button" aria-label="Open this cell" aria-disabled={!trial} onclick={open}>
    Open
  </button>
</Fields>

<style>
  .matrix {
    max-width: 30rem;
    margin-bottom: 0.75rem;
    color: var(--muted);
    font-size: 0.87em;
  }

  .name {
    margin-left: 2.3em;
    text-align: center;
  }

  .area {
    position: relative;
    margin: 1.6em 0.3em 0.6em 2.3em;
  }

  .area button {
    display: block;
    width: 100%;
    padding: 0;
    border: 1px solid var(--rule);
    background: none;
    cursor: crosshair;
  }

  svg {
    display: block;
    overflow: visible;
    fill: var(--accent);
  }

  rect {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.35;
    filter: drop-shadow(0 0 0.2px var(--panel));
  }

  .column {
    position: absolute;
    bottom: 100%;
    translate: -50%;
  }

  .row {
    position: absolute;
    right: calc(100% + 0.4em);
    translate: 0 -50%;
  }

  .key {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 1em;
    margin-left: 2.3em;
  }

  .ramp {
    display: inline-block;
    width: 6em;
    height: 0.8em;
    border: 1px solid var(--rule);
    background: linear-gradient(to right, transparent, var(--accent));
  }
</style>
