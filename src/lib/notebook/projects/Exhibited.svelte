<!-- A whole program to read: its class diagram, and then each file. -->
<script lang="ts">
  import NumberedCode from '#lib/editor/NumberedCode.svelte';
  import type { Files } from '#lib/editor/prepared.ts';
  import Diagram from './Diagram.svelte';

  const { files, given }: { files: Files; given: Files } = $props();
</script>

<div class="diagram"><Diagram {files} {given} /></div>
{#each Object.entries(files) as [path, text] (path)}
  <details>
    <summary><code>{path}</code></summary>
    <NumberedCode {text} />
  </details>
{/each}

<style>
  .diagram {
    height: min(40rem, 75dvh);
    margin-bottom: 0.5rem;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  summary {
    padding-block: 0.25rem;
    cursor: pointer;
  }
</style>
