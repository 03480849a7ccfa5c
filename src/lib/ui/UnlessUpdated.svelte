<!-- Holds the news that a part did not load. After a new release it never will, so this says so. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { updated } from '$app/state';

  const { children }: { children?: Snippet } = $props();

  onMount(() => void updated.check());
</script>

{#if updated.current}
  <div class="alert" role="alert">
    <span>The course has been updated since this page was opened. Reload it to go on.</span>
    <button type="button" class="button" onclick={() => location.reload()}>Reload</button>
  </div>
{:else}
  {@render children?.()}
{/if}

<style>
  .alert {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem 1rem;
  }
</style>
