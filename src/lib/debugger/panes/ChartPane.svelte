<script lang="ts">
  import type { ChartLayout } from '#lib/diagrams/statechart/shapes.ts';
  import Statechart from '#lib/diagrams/statechart/Statechart.svelte';
  import type { PaneProps } from './props.ts';

  const { tools }: PaneProps = $props();

  const { cursor } = $derived(tools);
  const { machine } = $derived(cursor.recording);
  const { drawnChart } = $derived(cursor.run.exhibit);
  // Each run has a chart object of its own, so its text says whether the chart is really new.
  const definition = $derived(JSON.stringify(machine?.chart ?? null));
  const isDrawn = $derived(definition === JSON.stringify(drawnChart?.chart));

  async function layOut(text: string): Promise<ChartLayout> {
    const { layOutChart } = await import('#lib/diagrams/statechart/layout.ts');
    return layOutChart(JSON.parse(text));
  }
</script>

{#snippet draw(layout: ChartLayout)}
  {#if machine}<Statechart
      chart={machine.chart}
      {layout}
      position={machine.positionAt(cursor.step)}
    />{/if}
{/snippet}

{#if !machine}
  <p class="pane-hint">The run ended before its machine was made.</p>
{:else if isDrawn}
  {@render draw(drawnChart!.layout)}
{:else}
  {#key definition}
    {#await layOut(definition)}
      <p class="pane-hint">Drawing the new machine…</p>
    {:then layout}
      {@render draw(layout)}
    {:catch}
      <p class="alert" role="alert">
        The statechart could not be drawn. Reload the page to try again.
      </p>
    {/await}
  {/key}
{/if}
