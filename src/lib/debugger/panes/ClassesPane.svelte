<script lang="ts">
  import ClassDiagram from '#lib/diagrams/classes/ClassDiagram.svelte';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import type { PaneProps } from './props.ts';

  const { tools, view }: PaneProps = $props();
  const { cursor } = $derived(tools);
  const { className, name } = $derived(cursor.frame.scope);
  const running = $derived(className ? { className, member: name } : null);
  const classes = $derived(cursor.run.exhibit.classes);
  const layout = $derived.by(() => {
    const wanted = classes;
    return new Lazy(async () => (typeof wanted === 'function' ? wanted() : wanted));
  });

  $effect(() => void layout.load());
</script>

{#if layout.value}
  <ClassDiagram
    layout={layout.value}
    {running}
    onopen={(place) => ((cursor.visiting = place), view.bringForward('source'))}
  />
{/if}
<LoadFailure part={layout} what="The class diagram" />
