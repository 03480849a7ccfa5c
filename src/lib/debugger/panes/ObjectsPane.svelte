<script lang="ts">
  import Objects from '#lib/diagrams/objects/Objects.svelte';
  import { faceOf } from '#lib/debugger/plugged.ts';
  import type { PaneProps } from './props.ts';

  const { tools }: PaneProps = $props();
  const { cursor } = $derived(tools);
  const { recording } = $derived(cursor);
</script>

<Objects
  {recording}
  step={cursor.step}
  since={cursor.focus.beyond(cursor.step, -1) ?? undefined}
  frame={cursor.depth}
  lit={cursor.lit}
  litCell={cursor.litCell}
  faceOf={(value, time) => faceOf(recording, value, time)}
  onpoint={(id) => cursor.point(id)}
  onask={(cell, label) => cursor.ask(cell, label)}
/>
