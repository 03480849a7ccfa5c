<script lang="ts">
  import type { Cursor } from '#lib/debugger/state/cursor.svelte.ts';
  import { shortText } from '#lib/debugger/views/value-text.ts';
  import type { Cell } from '#lib/trace/query/heap.ts';
  import { ABSENT } from '#lib/trace/query/values.ts';

  const { cursor, cell, label }: { cursor: Cursor; cell: Cell; label: string } = $props();
  const value = $derived(cursor.recording.valueAt(cell, cursor.time));
</script>

<div role="group" aria-label="Changes to {label}">
  <span>
    <code>{label}</code>
    {#if value === ABSENT}
      has no value here
    {:else}
      is <code>{shortText(cursor.recording, value, cursor.time)}</code>
    {/if}
  </span>
  <button class="button" onclick={() => cursor.goToChange(cell, label, -1)}>Previous change</button>
  <button class="button" onclick={() => cursor.goToChange(cell, label, 1)}>Next change</button>
  <button class="button quiet" onclick={() => (cursor.askedCell = null)}>Close</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
    margin-bottom: 0.45rem;
    padding: 0.25rem 0.25rem 0.25rem 0.6rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  span {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }

  .button {
    min-height: 1.75rem;
  }
</style>
