<script lang="ts">
  import type { Breakpoint } from '#lib/debugger/state/hits.ts';
  import { fileLabel, listingOf } from '#lib/debugger/views/source.ts';
  import { quote } from '#lib/text/input-error.ts';
  import { readInteger } from '#lib/random/seed.ts';
  import type { PaneProps } from './props.ts';

  const { tools }: PaneProps = $props();

  const { cursor, breakpoints } = $derived(tools);
  const { files } = $derived(cursor.recording.program);
  const states = $derived(cursor.recording.machine?.chart.states ?? []);
  const onThrow = $derived(breakpoints.list.find(({ kind }) => kind === 'throw'));

  let file = $derived(cursor.frame.site.file);
  let typed = $state('');
  let problem = $state('');

  function addLine(event: SubmitEvent): void {
    event.preventDefault();
    const { path } = files[file];
    const line = typed.trim() ? readInteger(typed) : cursor.frame.site.line;
    if (line === undefined) problem = `${quote(typed)} is not a line number.`;
    else if (!listingOf(cursor.run, file).stops.has(line)) {
      problem = `No statement starts on line ${line} of ${fileLabel(files, path)}.`;
    } else {
      [problem, typed] = ['', ''];
      if (!breakpoints.at(path, line)) breakpoints.toggleLine(path, line);
    }
  }

  function toggleState(state: string): void {
    const old = onState(state);
    breakpoints.replace(old, old ? null : { kind: 'state', state });
  }

  function onState(state: string): Breakpoint | undefined {
    return breakpoints.list.find((one) => one.kind === 'state' && one.state === state);
  }
</script>

<div class="pane-scroll">
  <form class="row" onsubmit={addLine}>
    {#if files.length > 1}
      <select class="field" aria-label="File of the breakpoint" bind:value={file}>
        {#each files as { path }, index (path)}<option value={index}>
            {fileLabel(files, path)}
          </option>{/each}
      </select>
    {/if}
    <label>
      Line
      <input
        class="field number"
        inputmode="numeric"
        placeholder={String(cursor.frame.site.line)}
        bind:value={typed}
      />
    </label>
    <button class="button">Add breakpoint</button>
    <label>
      <input
        type="checkbox"
        checked={!!onThrow}
        onchange={() => breakpoints.replace(onThrow, onThrow ? null : { kind: 'throw' })}
      />
      Stop at every throw
    </label>
  </form>
  {#if problem}<p class="alert" role="alert">{problem}</p>{/if}
  {#each breakpoints.list.filter((one) => one.kind === 'line') as one (`${one.file}:${one.line}`)}
    {const place = $derived(`${fileLabel(files, one.file)}:${one.line}`)}
    <div class="row">
      <button class="button quiet" onclick={() => (cursor.visiting = one)}>
        <code>{place}</code>
      </button>
      <input
        class="field condition"
        aria-label="Condition for {place}"
        placeholder="only when…"
        autocapitalize="off"
        spellcheck="false"
        value={one.condition}
        oninput={(event) =>
          breakpoints.replace(one, { ...one, condition: event.currentTarget.value })}
      />
      <button
        class="button quiet"
        aria-label="Remove {place}"
        onclick={() => breakpoints.replace(one, null)}
      >
        Remove
      </button>
    </div>
  {:else}
    <p class="pane-hint">
      Click a line’s number to set one. Continue runs to the next, in either direction.
    </p>
  {/each}
  {#if states.length > 0}
    <div class="row" role="group" aria-label="Stop on entering a state">
      <span aria-hidden="true">Stop on entering</span>
      {#each states as { id } (id)}
        <label>
          <input type="checkbox" checked={!!onState(id)} onchange={() => toggleState(id)} /><code>
            {id}
          </code>
        </label>
      {/each}
    </div>
  {/if}
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.5rem;
    margin: 0.45rem 0.9rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-height: 1.5rem;
  }

  .field,
  .button {
    min-height: 1.75rem;
    padding-block: 0;
  }

  .number {
    width: 4rem;
  }

  .condition {
    flex: 1 1 6rem;
    min-width: 0;
    font-family: var(--mono);
  }

  code {
    font-size: 0.78rem;
  }
</style>
