<script lang="ts">
  import type { Lazy } from './lazy.svelte.ts';
  import RetryAlert from './RetryAlert.svelte';

  /** `what` opens a sentence: "The editor". */
  const { part, what }: { part: Lazy<unknown>; what: string } = $props();
</script>

{#if part.failed}
  <RetryAlert
    message="{what} did not load. Are you offline? Trying again may reload the page."
    onretry={() => part.retry()}
  />
{/if}
