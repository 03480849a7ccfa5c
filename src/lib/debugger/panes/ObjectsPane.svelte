<script lang="ts" module>
  import { remembered } from '#lib/trace/query/remembered.ts';

  // The pane is made afresh for each run, but the reader's choice lasts as long as the debugger.
  const choiceFor = remembered(() => {
    const choice = $state({ everyField: false });
    return choice;
  });
</script>

<script lang="ts">
  import Objects from '#lib/diagrams/objects/Objects.svelte';
  import { faceOf } from '#lib/debugger/plugged.ts';
  import type { PaneProps } from './props.ts';

  const { tools, view }: PaneProps = $props();
  const choice = $derived(choiceFor(view));
  const { cursor } = $derived(tools);
  const { recording } = $derived(cursor);
  const hasBench = $derived(view.editing || (view.chosen?.includes('bench') ?? true));

  function pick(id: number): void {
    tools.picked = id;
    view.pickTab('bench');
  }
</script>

<Objects
  {recording}
  step={cursor.step}
  since={cursor.focus.beyond(cursor.step, -1) ?? undefined}
  frame={cursor.depth}
  glides={cursor.animates}
  bind:everyField={choice.everyField}
  lit={cursor.lit}
  litCell={cursor.litCell}
  faceOf={(value, time) => faceOf(recording, value, time)}
  onpoint={(id) => cursor.point(id)}
  onpick={hasBench ? pick : undefined}
  onask={(cell, label) => cursor.ask(cell, label)}
/>
