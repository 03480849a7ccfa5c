<script lang="ts">
  import Deferred from '#lib/ui/Deferred.svelte';
  import type { Opened } from './experiment.svelte.ts';

  const { opened, onclose }: { opened: Opened; onclose: () => void } = $props();
  const { exhibit, values, panes, label, atEnd } = $derived(opened);

  function arrive(element: HTMLElement): void {
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }
</script>

{#key opened}
  <div class="trial" role="group" aria-label={label} tabindex="-1" {@attach arrive}>
    <div class="head">
      <span>{label}</span>
      <button class="button" onclick={onclose}>Close the debugger</button>
    </div>
    <Deferred load={() => import('#lib/debugger/Debugger.svelte')} what="The debugger">
      {#snippet children(Debugger)}
        <Debugger {exhibit} {values} {panes} {label} step={atEnd ? Infinity : undefined} />
      {/snippet}
    </Deferred>
  </div>
{/key}

<style>
  .trial {
    min-height: min(34rem, 90dvh);
    margin-top: 1rem;
    outline: none;
    font: 0.875rem/1.45 var(--sans);
    scroll-margin: 0.75rem;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem 1rem;
    margin-bottom: 0.5rem;
    font-weight: 600;
  }
</style>
