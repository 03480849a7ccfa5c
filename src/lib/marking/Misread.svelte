<!-- A choice of encoding for each hand-in that is not UTF-8, since each student has their own. -->
<script lang="ts">
  import EncodingChoice from '#lib/ui/EncodingChoice.svelte';
  import type { Batch } from './batch.svelte.ts';
  import type { Received } from './intake.ts';

  const { batch }: { batch: Batch } = $props();
  let outcome = $derived((void batch.activity, ''));
  let status: HTMLElement;

  function choose(file: Received, encoding: string): void {
    batch.reread(file, encoding);
    outcome = `${file.path} was read as ${encoding}. Press Mark to test any answer that changed.`;
    status.focus();
  }
</script>

{#each batch.received as file (file)}
  {#if file.misread}
    <EncodingChoice
      name={file.path}
      bytes={file.misread.bytes}
      meanwhile={'handIn' in file ? 'It is marked as it reads now.' : 'It cannot be marked yet.'}
      action="Read again"
      onchoose={(encoding) => choose(file, encoding)}
    />
  {/if}
{/each}
<p role="status" tabindex="-1" bind:this={status}>{outcome}</p>

<style>
  p {
    overflow-wrap: anywhere;
  }

  p:empty {
    position: absolute;
  }
</style>
