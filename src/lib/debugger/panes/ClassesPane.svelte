<script lang="ts">
  import ClassDiagram from '#lib/diagrams/classes/ClassDiagram.svelte';
  import type { PaneProps } from './props.ts';

  const { tools, view }: PaneProps = $props();
  const { cursor } = $derived(tools);
  const { className, name } = $derived(cursor.frame.scope);
</script>

<ClassDiagram
  layout={cursor.run.exhibit.classes}
  running={className ? { className, member: name } : null}
  onopen={(place) => ((cursor.visiting = place), view.bringForward('source'))}
/>
