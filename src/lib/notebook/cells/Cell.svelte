<script lang="ts">
  import { untrack } from 'svelte';
  import LazyDebugger from '#lib/debugger/LazyDebugger.svelte';
  import LazyEditor from '#lib/editor/LazyEditor.svelte';
  import DraftVersions from '#lib/progress/DraftVersions.svelte';
  import { fileName } from '#lib/trace/program.ts';
  import { keepOnSlide } from '#lib/ui/presenting.svelte.ts';
  import { CellState } from './cell-state.svelte.ts';
  import type { CellData } from './cell.ts';
  import Printed from './Printed.svelte';

  const { cell, title }: { cell: CellData; title?: string } = $props();

  const live = untrack(() => new CellState(cell));
  const name = $derived(fileName(cell.path));
  const isEdited = $derived(live.code !== cell.code);
  const { output, problem, line } = $derived(live.result);
  const note = $derived.by(() => {
    if (live.isBusy) return 'Running…';
    return live.isStale ? 'The code has changed. Run it to bring this output up to date.' : '';
  });

  $effect(() => () => live.stop());
</script>

<div class="book-box" role="group" aria-label="Cell {name}">
  <p class="heading"><b>Try it</b> {title} <code>{name}</code></p>
  <LazyEditor
    files={{ [cell.path]: live.code }}
    support={live.files}
    colourings={isEdited ? undefined : { [cell.path]: cell.colouring }}
    label="Code of {name}"
    problem={line && !live.isStale ? { file: cell.path, line, column: 1 } : undefined}
    onchange={(files) => live.edit(files[cell.path])}
    onrun={() => live.run()}
  />
  <div class="actions">
    <button class="button primary" onclick={() => (live.isBusy ? live.stop() : live.run())}>
      {live.isBusy ? 'Stop' : 'Run'}
    </button>
    <button class="button" onclick={() => (live.exhibit ? (live.exhibit = null) : live.debug())}>
      {live.exhibit ? 'Close the debugger' : 'Open in the debugger'}
    </button>
    {#if isEdited || live.discarded !== null}
      <button class="button quiet" onclick={() => (isEdited ? live.reset() : live.draft.undo())}>
        {isEdited ? 'Reset' : 'Undo reset'}
      </button>
    {/if}
    <DraftVersions draft={live.draft} />
  </div>
  <div
    class="output"
    role="log"
    aria-label="Output of {name}"
    {@attach (node) => (live.result === cell.first ? undefined : keepOnSlide(node))}
  >
    {#if note}<p class="hint">{note}</p>{/if}
    <Printed lines={output} />
    {#if problem}
      <p class="alert" role={live.result === cell.first ? null : 'alert'}>{problem}</p>
    {:else if output.length === 0}
      <p class="hint">Nothing was printed.</p>
    {/if}
  </div>
</div>
{#if live.exhibit}
  {const exhibit = $derived(live.exhibit)}
  {#key exhibit}
    <div class="book-wide opened">
      <LazyDebugger load={async () => exhibit} panes={['source', 'objects']} label={name} />
    </div>
  {/key}
{/if}

<style>
  code {
    margin-left: auto;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    padding: 0.6rem 1rem;
  }

  .output {
    padding: 0.6rem 1rem;
    border-top: 1px solid var(--rule);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--sunken);
  }

  .hint {
    margin: 0.2rem 0;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .opened {
    margin-top: 1rem;
  }
</style>
