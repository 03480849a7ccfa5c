<script lang="ts">
  import type { PaneProps } from '#lib/debugger/panes/props.ts';
  import Journey from '#lib/table/Journey.svelte';
  import { gameIn } from './scenes.ts';

  const { tools }: PaneProps = $props();
  const { cursor } = $derived(tools);
</script>

{#if cursor.followed !== null}
  <Journey
    recording={cursor.recording}
    layout={gameIn(cursor.run.exhibit.setup).table!}
    id={cursor.followed}
    step={cursor.step}
    reveal={tools.reveals}
    onjump={(step) => cursor.goTo(step)}
    onclose={() => (cursor.followed = null)}
  />
{:else}
  <p class="pane-hint">
    {tools.player ? 'Right-click' : 'Click'} a card on the table, or pick one under “List cards”, to see
    every move it makes. Each move leads to the line that made it.
  </p>
{/if}
