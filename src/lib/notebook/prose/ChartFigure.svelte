<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Statechart from '#lib/diagrams/statechart/Statechart.svelte';
  import Plate from './Plate.svelte';

  const { title, ...chart }: ComponentProps<typeof Statechart> & { title?: string } = $props();
</script>

<Plate width={chart.layouts[0].bounds.width} {title}><Statechart {...chart} flows /></Plate>
