<script lang="ts">
  import type { Cursor } from '#lib/debugger/state/cursor.svelte.ts';
  import { landmarksOf, plotOf } from '#lib/debugger/views/timeline.ts';

  interface Props {
    cursor: Cursor;
    /** With no plot and no marks, which a small program's reader has no use for. */
    isPlain: boolean;
  }

  const { cursor, isPlain }: Props = $props();

  const last = $derived(cursor.recording.lastStep);
  // The steps before the first stop only load other files, and would put the start mid-way.
  const first = $derived(
    cursor.focus.firstStop < last ? Math.min(cursor.focus.firstStop, cursor.step) : 0,
  );
  const skipped = $derived(first / Math.max(last, 1));
  const plot = $derived(plotOf(cursor.run));
  const outline = $derived(
    plot.heights
      .map(
        (height, index) =>
          `L${index / Math.max(plot.heights.length - 1, 1)} ${0.72 - 0.62 * height}`,
      )
      .join(''),
  );
  const ticks = $derived(
    landmarksOf(cursor.run)
      .map(({ step }) => `M${step / Math.max(last, 1)} .8V1`)
      .join(''),
  );
  const place = $derived(`${cursor.step.toLocaleString('en')} of ${last.toLocaleString('en')}`);
</script>

<div class="timeline" title={isPlain ? undefined : plot.label}>
  {#if !isPlain}
    <svg viewBox="{skipped} 0 {1 - skipped} 1" preserveAspectRatio="none" aria-hidden="true">
      <path class="plot" d="M0 .72{outline}V.72z" />
      <path class="ticks" d={ticks} />
    </svg>{/if}
  <input
    type="range"
    aria-label="Timeline"
    aria-valuetext="Step {place}"
    min={first}
    max={last}
    value={cursor.step}
    oninput={(event) => cursor.goTo(event.currentTarget.valueAsNumber, false)}
  />
</div>

<style>
  .timeline {
    position: relative;
    flex: 1 1 9rem;
    height: 2.375rem;
    border-radius: 0.375rem;
    background: var(--sunken);
  }

  svg {
    position: absolute;
    left: 7px;
    width: calc(100% - 14px);
    height: 100%;
    overflow: clip;
  }

  .plot {
    fill: color-mix(in srgb, var(--accent) 28%, transparent);
  }

  .ticks {
    stroke: var(--danger);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  input {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
    --thumb:
      radial-gradient(circle, var(--accent) 6.5px, transparent 7px),
      linear-gradient(var(--accent) 0 0) center / 2px 100% no-repeat;
  }

  input::-webkit-slider-thumb {
    width: 14px;
    height: 2.375rem;
    background: var(--thumb);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 14px;
    height: 2.375rem;
    border: 0;
    border-radius: 0;
    background: var(--thumb);
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
