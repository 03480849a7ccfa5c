<script lang="ts">
  import type { Cursor } from '#lib/debugger/state/cursor.svelte.ts';
  import { dispatchOf } from '#lib/debugger/views/dispatch.ts';

  interface Props {
    cursor: Cursor;
    /** Says nothing about a class that extends none. */
    inheritedOnly?: boolean;
  }

  const { cursor, inheritedOnly = false }: Props = $props();
  const dispatch = $derived(dispatchOf(cursor.recording, cursor.frame, cursor.time));
</script>

{#if dispatch && (!inheritedOnly || dispatch.receiver.type.ancestors.length > 0)}
  {const { receiver, method, path, superFrom } = $derived(dispatch)}
  <p>
    <code>this</code> is of class <strong>{receiver.type.name}</strong>.
    {#if superFrom}
      {superFrom} called <code>super</code>, which found <code>{method}</code> in
    {:else}
      <code>{method}</code> was found in
    {/if}
    {#each superFrom ? path.slice(path.indexOf(superFrom) + 1) : path as name, index (index)}
      {#if name === path.at(-1)}
        <strong class="found">{name}</strong>
      {:else}
        <span class="visually-hidden">not</span>
        <s>{name}</s>
        <span aria-hidden="true">→&nbsp;</span><span class="visually-hidden">but in</span>
      {/if}
    {/each}
  </p>
{/if}

<style>
  p {
    margin: 0;
    padding: 0.3rem 0.9rem;
    background: var(--accent-wash);
    font-size: 0.78rem;
  }

  .found {
    color: var(--accent);
  }
</style>
