<script lang="ts">
  interface Props {
    canFit: boolean;
    isFitted: boolean;
    asText: boolean;
    onsave: () => void;
  }

  let { canFit, isFitted = $bindable(), asText = $bindable(), onsave }: Props = $props();
</script>

{#if canFit}
  <button
    class="button quiet fit"
    title="Fit the whole width"
    aria-pressed={isFitted}
    onclick={() => (isFitted = !isFitted)}
  >
    Fit
  </button>
{/if}
<button
  class="button quiet"
  title="Show as text"
  aria-label="Show as text"
  aria-pressed={asText}
  onclick={() => (asText = !asText)}
>
  <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M2 4h12M2 8h12M2 12h7" /></svg>
</button>
<button class="button quiet" title="Save as SVG" aria-label="Save as SVG" onclick={onsave}>
  <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M8 2v8M5 7l3 3 3-3M3 14h10" /></svg>
</button>

<style>
  .button.quiet {
    padding: 0 0.3rem;
  }

  .button.quiet.fit {
    width: 1.5rem;
    padding: 0;
    font-size: 0.75rem;
  }

  .button[aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }

  svg {
    width: 0.875rem;
    height: 0.875rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
