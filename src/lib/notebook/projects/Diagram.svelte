<!-- The class diagram of some files, drawn again as they change. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import ClassDiagram from '#lib/diagrams/classes/ClassDiagram.svelte';
  import type { SourcePlace } from '#lib/diagrams/classes/model.ts';
  import type { ClassLayout } from '#lib/diagrams/classes/shapes.ts';
  import type { Files } from '#lib/editor/prepared.ts';
  import { Job } from '#lib/ui/job.svelte.ts';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';
  import { diagramOf } from './on-page.ts';

  interface Props {
    files: Files;
    given: Files;
    onopen?: (place: SourcePlace) => void;
  }

  const { files, given, onopen }: Props = $props();

  const PAUSE_MILLISECONDS = 250;

  const job = new Job();
  let layout: ClassLayout | undefined = $state.raw();
  let trouble = $state('');
  const text = $derived(JSON.stringify(files));

  async function draw(): Promise<void> {
    trouble = '';
    const drawn = await job.run(
      (signal) => diagramOf(files, given, signal),
      ({ message }) => (trouble = message),
    );
    layout = drawn ?? layout;
  }

  $effect(() => {
    void text;
    const timer = setTimeout(draw, untrack(() => layout) ? PAUSE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  });
  onDestroy(() => job.cancel());
</script>

<div class="diagram" aria-busy={job.isRunning}>
  {#if trouble}
    <RetryAlert message={trouble} onretry={draw} />
  {:else if layout?.boxes.length}
    <ClassDiagram {layout} leastScale={0.6} {onopen} />
  {:else}
    <p>{layout ? 'There are no classes yet. Each is drawn here as it is typed.' : 'Drawing…'}</p>
  {/if}
</div>

<style>
  .diagram {
    height: 100%;
  }

  p {
    margin: 0;
    padding: 0.6rem 0.9rem;
    color: var(--muted);
    font: inherit;
  }
</style>
