<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import ClassDiagram from '#lib/diagrams/classes/ClassDiagram.svelte';
  import type { SourcePlace } from '#lib/diagrams/classes/model.ts';
  import type { ClassLayout } from '#lib/diagrams/classes/shapes.ts';
  import Plate from './Plate.svelte';

  interface Props {
    layout: ClassLayout;
    title?: string;
    /** The source of each box. */
    slots: readonly Snippet[];
  }

  const { layout, title, slots }: Props = $props();

  let opened = $state(-1);
  let sources: HTMLElement;

  async function toggle(place: SourcePlace): Promise<void> {
    const index = layout.boxes.findIndex(({ source }) => source === place);
    opened = index === opened ? -1 : index;
    await tick();
    sources.children[opened]?.querySelector('pre')?.focus();
  }
</script>

<Plate width={layout.bounds.width} {title}>
  <ClassDiagram {layout} leastScale={0.75} onopen={toggle} />
  <div bind:this={sources}>
    {#each slots as source, index (index)}
      <div hidden={index !== opened}>
        {@render source()}
        <button class="button" onclick={() => (opened = -1)}>Close the source</button>
      </div>
    {/each}
  </div>
</Plate>
