<script lang="ts">
  import { checkSize, LARGEST_PROGRESS_FILE } from '#lib/progress/envelope.ts';
  import FileButton from '#lib/ui/FileButton.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { readMarking } from './marking-file.ts';

  const { desk }: { desk: Desk } = $props();
  let error = $derived((void desk.batch.received, ''));

  async function open([file]: File[]): Promise<void> {
    error = '';
    try {
      if (desk.batch.activity) throw new Error('Wait for the marking to finish, or cancel it.');
      checkSize(file.size, LARGEST_PROGRESS_FILE);
      const work = readMarking(new Uint8Array(await file.arrayBuffer()));
      const question = 'Open this in place of what is here? Your changes have not been saved.';
      if (!desk.hasUnsavedDecisions || confirm(question)) await desk.open(work);
    } catch (fault) {
      error = `${file.name} was not opened. ${(fault as Error).message}`;
    }
  }
</script>

<div class="actions">
  <FileButton label="Open marking" onpick={open} />
  <span class="aside">Carry on from a file that Save marking wrote.</span>
</div>
{#if error}<p class="alert" role="alert">{error}</p>{/if}
