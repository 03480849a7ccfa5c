<!-- The few states that a question is about. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Statechart from '#lib/diagrams/statechart/Statechart.svelte';
  import type { Chart, ChartPosition } from '#lib/trace/chart.ts';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';

  interface Props {
    chart: Chart;
    states: readonly string[];
    position: ChartPosition;
  }

  const { chart, states, position }: Props = $props();

  const layouts = new Lazy(async () => {
    const { layOutForPanes } = await import('#lib/diagrams/statechart/layout.ts');
    return layOutForPanes(chart, states);
  });
  onMount(() => void layouts.load());
</script>

<div aria-busy={!layouts.value && !layouts.failed}>
  <LoadFailure part={layouts} what="The statechart" />
  {#if layouts.value}<Statechart {chart} layouts={layouts.value} {position} />{/if}
</div>

<style>
  div {
    height: 14rem;
  }

  /* A phone needs the upright layout. */
  @media (width < 32rem) {
    div {
      height: 22rem;
    }
  }

  /* The question has buttons enough. */
  div :global(.tools) {
    display: none;
  }
</style>
