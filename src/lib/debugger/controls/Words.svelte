<!-- A text whose code is between backticks. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#each text.split('`') as part, index (index)}
  {#if index % 2 === 1}<code>{part}</code>{:else}{part}{/if}
{/each}

<style>
  code {
    font-size: 0.9em;
    font-variant-ligatures: none;
  }
</style>
