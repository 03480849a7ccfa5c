<script lang="ts">
  import type { Zoom } from './zoom.svelte.ts';

  interface Props {
    zoom: Zoom;
    /** There may be shapes to switch off. */
    hasSwitch: boolean;
    everyField: boolean;
  }

  let { zoom, hasSwitch, everyField = $bindable() }: Props = $props();
</script>

<div class="toolbar">
  {#if hasSwitch}
    <div class="switch" role="group" aria-label="Draw objects as">
      <button class="button quiet" aria-pressed={!everyField} onclick={() => (everyField = false)}>
        Shapes
      </button>
      <button class="button quiet" aria-pressed={everyField} onclick={() => (everyField = true)}>
        Every field
      </button>
    </div>
  {/if}
  <button
    class="button quiet sign"
    aria-label="Zoom out"
    title="Zoom out (-)"
    onclick={() => zoom.notch(-1)}
  >
    −
  </button>
  <button
    class="button quiet"
    aria-pressed={zoom.level === 'whole'}
    title="Fit the whole picture (0)"
    onclick={() => zoom.toggleFit()}
  >
    Fit
  </button>
  <button
    class="button quiet sign"
    aria-label="Zoom in"
    title="Zoom in (+)"
    onclick={() => zoom.notch(1)}
  >
    +
  </button>
</div>

<style>
  .toolbar {
    display: flex;
    justify-content: end;
    padding-left: 0.3rem;
  }

  .switch {
    display: flex;
    margin-right: auto;
  }

  .button.quiet {
    font-size: 0.75rem;
  }

  .button.sign {
    min-width: 1.5rem;
    font-size: 0.9375rem;
  }

  .button[aria-pressed='true'] {
    color: var(--ink);
    text-decoration: underline 2px var(--accent);
    text-underline-offset: 0.35em;
  }

  @media print {
    .toolbar {
      display: none;
    }
  }
</style>
