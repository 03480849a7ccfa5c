<script lang="ts">
  import { type Address, readAddress } from '#lib/debugger/address.ts';
  import Debugger from '#lib/debugger/Debugger.svelte';
  import type { Exhibit } from '#lib/debugger/exhibit.ts';
  import type { Example } from './example.ts';
  import ProgramEditor from './ProgramEditor.svelte';

  const { examples }: { examples: readonly Example[] } = $props();

  let exhibit: Exhibit | undefined = $state.raw();
  let instrument: Debugger | undefined = $state();
  let running = $state(false);
  let query = $state('');
  /** Where a link's code opens, until it is edited. */
  let address: Address | undefined = $state.raw();

  function onrun(program: Exhibit | undefined, isAsLinked = false): void {
    const asked = new URLSearchParams(location.search);
    address = program && isAsLinked && asked.has('step') ? readAddress(asked, program) : undefined;
    [exhibit, query] = [program, ''];
  }
</script>

<div class="editor">
  <ProgramEditor
    {examples}
    running={running && exhibit !== undefined}
    {query}
    {onrun}
    onfail={() => instrument?.markOld()}
    onstop={() => instrument?.stop()}
  />
</div>
{#if exhibit}
  {#each address?.problems ?? [] as problem (problem)}<p class="alert" role="alert">
      {problem}
    </p>{/each}
  <Debugger
    bind:this={instrument}
    bind:running
    {exhibit}
    values={address?.values}
    step={address?.step ?? Infinity}
    panes={address?.panes}
    focus={address?.focus}
    parts={address?.parts}
    ownControls={false}
    onmove={(next) => (query = next)}
  />
{:else}
  <p class="waiting">Press Run, and the whole run opens here, to step backwards and forwards.</p>
{/if}

<style>
  .editor {
    --editor-max-height: max(16rem, 45dvh);

    margin-bottom: 1rem;
    overflow: clip;
    border: 1px solid var(--rule);
    border-radius: 0.75rem;
  }

  .editor :global([role='tabpanel']) {
    min-height: 14rem;
  }

  .waiting {
    margin: 0;
    padding: 2rem 1rem;
    border: 1px dashed var(--edge);
    border-radius: 0.75rem;
    color: var(--muted);
    text-align: center;
  }
</style>
