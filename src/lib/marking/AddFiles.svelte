<script lang="ts">
  import { LARGEST_FILE, MEGABYTE } from '#lib/progress/envelope.ts';
  import FileButton from '#lib/ui/FileButton.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { droppedSources, pickedSource } from './dropped.ts';
  import { ZIP_LIMITS } from '#lib/progress/zip.ts';

  const { desk }: { desk: Desk } = $props();
  const { batch } = $derived(desk);
  let actions: HTMLElement;
  let isOver = $state(false);

  function hover(event: DragEvent): void {
    isOver = Boolean(event.dataTransfer?.types.includes('Files'));
    if (isOver) event.preventDefault();
  }

  async function drop(event: DragEvent): Promise<void> {
    isOver = false;
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    await desk.add(await droppedSources(event.dataTransfer));
  }

  function clear(): void {
    const question = 'Remove all? Your changes and comments have not been saved.';
    if (desk.hasUnsavedDecisions && !confirm(question)) return;
    desk.clear();
    actions.querySelector('button')!.focus();
  }

  const onpick = (files: File[]): Promise<void> => desk.add(files.map(pickedSource));
</script>

<!-- A drop that missed the box would make the browser leave the page, and the results with it. -->
<svelte:document ondragover={hover} ondragleave={() => (isOver = false)} ondrop={drop} />

<div class={['zone', isOver && 'over']}>
  <p>Drop files, folders, or the zip from Canvas or Moodle here.</p>
  <div class="actions" bind:this={actions}>
    <FileButton label="Choose files" takes="files" {onpick} />
    <FileButton label="Choose a folder" takes="folder" {onpick} />
    {#if batch.received.length > 0}
      <button class="button" disabled={batch.activity !== null} onclick={clear}>
        Remove all
      </button>
    {/if}
  </div>
  <p class="aside">
    A hand-in may be {LARGEST_FILE / MEGABYTE} MB. A zip may unpack to {ZIP_LIMITS.outer.megabytes}
    MB, and a zip inside it to {ZIP_LIMITS.inner.megabytes} MB.
  </p>
</div>

<style>
  .zone {
    display: grid;
    justify-items: center;
    gap: 0.7rem;
    padding: 1.4rem 0.8rem;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }

  .over {
    border: 2px solid var(--accent);
    background: var(--accent-wash);
  }

  .actions {
    justify-content: center;
  }
</style>
