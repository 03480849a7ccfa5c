<script lang="ts">
  import UnlessUpdated from '#lib/ui/UnlessUpdated.svelte';
  import type { Batch, Task } from './batch.svelte.ts';

  const { batch, name }: { batch: Batch; name: Task } = $props();
  const activity = $derived(batch.activity?.name === name ? batch.activity : null);
  const outcome = $derived(batch.outcome?.name === name ? batch.outcome : null);
  const label = $derived(name === 'reading' ? 'Files read' : 'Answers tested');
  let status: HTMLElement;

  function cancel(): void {
    batch.cancel();
    status.focus();
  }
</script>

{#if activity}
  <div class="actions">
    {#if activity.total}
      <progress aria-label={label} max={activity.total} value={activity.done}></progress>
    {:else}
      <progress aria-label={label}></progress>
    {/if}
    <span>{label}: {activity.done}{activity.total ? ` of ${activity.total}` : ''}</span>
    <button class="button" onclick={cancel}>Cancel</button>
  </div>
{/if}
{#if outcome?.isError}
  <UnlessUpdated><p class="alert" role="alert">{outcome.text}</p></UnlessUpdated>
{:else if name === 'marking' && outcome && batch.rows.some( ({ marks }) => marks.some(({ error }) => error) )}
  <UnlessUpdated />
{/if}
<p role="status" tabindex="-1" bind:this={status}>{outcome?.isError ? '' : outcome?.text}</p>

<style>
  progress {
    flex: 0 1 20rem;
  }

  span {
    font-variant-numeric: tabular-nums;
  }
</style>
