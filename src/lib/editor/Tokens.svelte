<script lang="ts">
  import { colouredLines, type Colouring } from './colouring.ts';

  const { text, colouring = [] }: { text: string; colouring?: Colouring } = $props();
  const lines = $derived(colouredLines(text, colouring));
</script>

{#each lines as tokens, index (index)}
  {index > 0 ? '\n' : ''}{#each tokens as { text, colour, start } (start)}
    {#if colour === 'plain'}{text}{:else}<span style:color="var(--code-{colour})">{text}</span>{/if}
  {/each}
{/each}
