<!-- Text in which backticks mark code. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#each text.split('`') as piece, index (index)}
  {#if index % 2 === 1}<code>{piece}</code>{:else}{piece}{/if}
{/each}

<style>
  code {
    font-size: 0.88em;
    font-variant-ligatures: none;
  }
</style>
