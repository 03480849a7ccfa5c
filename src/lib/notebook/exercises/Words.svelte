<script lang="ts">
  import { paragraphsOf } from './verdict-text.ts';

  const { text }: { text: string } = $props();
</script>

{#each paragraphsOf(text) as pieces, paragraph (paragraph)}
  <p>
    {#each pieces as piece, index (index)}
      {#if index % 2 === 1}<code>{piece}</code>{:else}{piece}{/if}
    {/each}
  </p>
{/each}

<style>
  p {
    margin: 0;
    font: inherit;
  }

  p + p {
    margin-top: 0.6em;
  }

  code {
    padding: 0.05em 0.25em;
    border-radius: 0.25em;
    background: color-mix(in srgb, var(--ink) 7%, transparent);
    font-size: 0.86em;
    overflow-wrap: anywhere;
  }
</style>
