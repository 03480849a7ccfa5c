<!-- Holds the news that a part did not load. After a new release it never will, so this says so. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { updated } from '$app/state';
  import ActionAlert from './ActionAlert.svelte';

  const { children }: { children?: Snippet } = $props();

  onMount(() => void updated.check());
</script>

{#if updated.current}
  <ActionAlert
    message="The course has been updated since this page was opened. Reload it to go on."
    action="Reload"
    onact={() => location.reload()}
  />
{:else}
  {@render children?.()}
{/if}
