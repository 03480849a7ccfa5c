<!-- A transition's guards and actions, and the state that it reached. -->
<script lang="ts">
  import type { Outline } from '#lib/debugger/reading/outline.ts';
  import Call from './Call.svelte';
  import Fold from './Fold.svelte';
  import Notes from './Notes.svelte';
  import type { Reader } from './reader.svelte.ts';

  const { tasks, reader }: { tasks: Outline['tasks']; reader: Reader } = $props();
  const { cursor } = $derived(reader.tools);

  function describe(state: string): string {
    return cursor.recording.machine?.chart.states.find(({ id }) => id === state)?.description ?? '';
  }
</script>

{#each tasks as row, index (index)}
  {const isCurrent = $derived(row.kind === 'state' && row.isCurrent)}
  <!-- svelte-ignore a11y_no_static_element_interactions, a11y_click_events_have_key_events (the pane takes the keys) -->
  <div
    class={['task', { aside: row.kind === 'task' && !row.inFocus }]}
    data-row
    aria-current={isCurrent ? 'step' : undefined}
    onclick={() => cursor.goTo(row.step)}
  >
    <span class="words">
      <span class="role">{row.kind === 'task' ? row.role : 'state'}</span>
      {row.name}{#if row.kind === 'task'}<Notes {row} {reader} />{:else}<span class="about">
          {describe(row.name)}
        </span>{/if}
    </span>
    {#if row.kind === 'task' && row.fold}<Fold
        fold={row.fold}
        label="Inside this {row.role}"
        {reader}
      />{/if}
  </div>
  {#if row.kind === 'task'}
    {#each row.calls as call, at (at)}<Call {call} {reader} />{/each}
  {/if}
{/each}

<style>
  .task {
    display: flex;
    border-left: 3px solid transparent;
    outline-offset: -2px;
    cursor: pointer;
  }

  .words {
    min-width: 0;
    padding: 0 0.5ch 0 3ch;
    text-indent: -2ch;
  }

  @media (hover: hover) {
    .task:hover {
      background: var(--sunken);
    }
  }

  .task[aria-current] {
    border-color: var(--now);
    background: var(--now-wash);
  }

  .role {
    color: var(--code-function);
  }

  .aside,
  .aside .role {
    color: var(--muted);
  }

  .about {
    margin-left: 1ch;
    color: var(--muted);
    font: 0.95em var(--sans);
  }
</style>
