<script lang="ts">
  import CardChip from '#lib/table/CardChip.svelte';
  import { piecesOf } from './pieces.ts';

  const { text }: { text: string } = $props();
</script>

{#each piecesOf(text) as piece, index (index)}
  {#if typeof piece === 'string'}<span>{piece}</span>{:else}<CardChip {...piece} />{/if}
{/each}
