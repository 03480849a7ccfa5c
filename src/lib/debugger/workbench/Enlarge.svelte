<script lang="ts">
  let { what, isOn = $bindable() }: { what: string; isOn: boolean } = $props();
</script>

<button
  type="button"
  class="button quiet"
  aria-pressed={isOn}
  title={isOn ? 'Show every pane' : 'Enlarge'}
  onclick={() => (isOn = !isOn)}
>
  <span class="visually-hidden">Enlarge {what}</span>
  <svg viewBox="0 0 14 14" aria-hidden="true">
    <path
      d={isOn
        ? 'M8 1v5h5M8 6l5-5M6 13V8H1M6 8l-5 5'
        : 'M8 1h5v5M13 1 8.5 5.5M6 13H1V8M1 13l4.5-4.5'}
    />
  </svg>
</button>

<style>
  button {
    position: relative;
    flex: none;
  }

  svg {
    width: 0.8rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .button[aria-pressed='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
