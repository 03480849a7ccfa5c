<script lang="ts">
  import Journey from '#lib/table/Journey.svelte';
  import type { PaneProps } from './props.ts';

  const { tools }: PaneProps = $props();
  const { cursor } = $derived(tools);
</script>

{#if cursor.askedCard !== null && cursor.scene}
  <Journey
    recording={cursor.recording}
    layout={cursor.scene.layout}
    id={cursor.askedCard}
    step={cursor.step}
    reveal={tools.reveals}
    onjump={(step) => cursor.goTo(step)}
    onclose={() => (cursor.askedCard = null)}
  />
{:else}
  <p class="pane-hint">
    {tools.player ? 'Right-click' : 'Click'} a card on the table, or pick one under “List cards”, to see
    every move it makes. Each move leads to the line that made it.
  </p>
{/if}
