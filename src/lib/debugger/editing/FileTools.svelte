<!-- Adds, renames and removes a program's files. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Draft } from './draft.ts';
  import { pathFor, renamed, without } from './file-names.ts';

  interface Props {
    draft: Draft;
    active: string | undefined;
    /** The work is done, and the editor should have the focus. */
    ondone: () => void;
  }

  let { draft, active = $bindable(), ondone }: Props = $props();

  const paths = $derived(Object.keys(draft.files));
  const path = $derived(active && paths.includes(active) ? active : paths[0]);
  let task: 'Add' | 'Rename' | undefined = $state();
  let name = $state('');
  let failure = $state('');
  let field: HTMLInputElement | undefined = $state();

  async function begin(next: 'Add' | 'Rename'): Promise<void> {
    [task, name, failure] = [next, next === 'Add' ? '' : path, ''];
    await tick();
    field?.focus();
    field?.select();
  }

  function end(): void {
    [task, failure] = [undefined, ''];
    ondone();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const isNew = task === 'Add';
    try {
      const named = pathFor(name, isNew ? paths : paths.filter((other) => other !== path));
      draft.edit(isNew ? { ...draft.files, [named]: '' } : renamed(draft.files, path, named));
      active = named;
      end();
    } catch (error) {
      failure = (error as Error).message;
    }
  }

  function remove(): void {
    draft.replace(without(draft.files, path), 'remove');
    end();
  }
</script>

{#if task}
  <form {onsubmit}>
    <label>
      File name
      <input
        class="field"
        bind:this={field}
        bind:value={name}
        spellcheck="false"
        autocapitalize="off"
        onkeydown={({ key }) => key === 'Escape' && end()}
      />
    </label>
    <button class="button">{task}</button>
    <button type="button" class="button quiet" onclick={end}>Cancel</button>
  </form>
{:else}
  <div>
    <button type="button" class="button quiet" onclick={() => begin('Add')}>Add file</button>
    <button type="button" class="button quiet" onclick={() => begin('Rename')}>Rename</button>
    {#if path !== paths[0]}
      <button type="button" class="button quiet" onclick={remove}>Remove</button>
    {/if}
  </div>
{/if}
{#if failure}<p class="alert" role="alert">{failure}</p>{/if}

<style>
  form,
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
    padding: 0.15rem 0.5rem;
    font-size: 0.8125rem;
  }

  input {
    width: 9rem;
  }

  .alert {
    width: 100%;
  }
</style>
