<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { listedScopes, PAGE, sinceOf } from '#lib/debugger/views/variable-rows.ts';
  import Dispatch from './Dispatch.svelte';
  import type { PaneProps } from './props.ts';
  import VariableRow from './VariableRow.svelte';

  const { tools }: PaneProps = $props();

  /** Each row that is open, by its label, with the first of its parts on show. */
  const opened = new SvelteMap<string, number>();
  /** Past this many in a scope, only the variables that have just changed are listed. */
  let most = $state(PAGE);

  const { cursor } = $derived(tools);
  const { recording, frame, time } = $derived(cursor);
  const since = $derived(sinceOf(recording, frame, cursor.step));
  const scopes = $derived(listedScopes(recording, frame, time));
</script>

<div class="pane-scroll">
  <Dispatch {cursor} inheritedOnly />
  {#each scopes as { title, variables }, index (index)}
    {const listed = $derived(
      variables.filter(({ cell }, at) => at < most || recording.changed(cell, cursor.step, since)),
    )}
    <div role="group" aria-label={title}>
      <p class="title" aria-hidden="true">{title}</p>
      <ul>
        {#each listed as field (field.name)}
          <VariableRow
            {field}
            label={field.name}
            {cursor}
            {since}
            {opened}
            isShadowed={scopes
              .slice(0, index)
              .some((inner) => inner.variables.some(({ name }) => name === field.name))}
          />
        {/each}
      </ul>
      {#if listed.length < variables.length}
        <button class="button quiet" onclick={() => (most *= 4)}>
          Show more of the {variables.length.toLocaleString('en')} variables
        </button>
      {/if}
    </div>
  {:else}
    <p class="pane-hint">No variable has a value here yet.</p>
  {/each}
</div>

<style>
  .title {
    margin: 0.45rem 0.9rem 0.05rem;
    color: var(--muted);
    font-size: 0.72rem;
    font-weight: 600;
  }

  ul {
    margin: 0;
    padding: 0;
  }
</style>
