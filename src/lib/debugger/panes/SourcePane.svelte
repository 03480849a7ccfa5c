<script lang="ts">
  import { hasDraft } from '#lib/debugger/editing/drafts.ts';
  import { type Note, notesAt } from '#lib/debugger/views/notes.ts';
  import { fileLabel, linesNear, type Listing, listingOf } from '#lib/debugger/views/source.ts';
  import { countUpTo } from '#lib/trace/query/search.ts';
  import type { PaneProps } from './props.ts';
  import SourceLine from './SourceLine.svelte';

  const { tools, view }: PaneProps = $props();

  /** A long file is drawn a block at a time, and only near where it is being read. */
  const BLOCK = 100;
  /** Steps hop between files, so at first only the lines in view are drawn. */
  const SETTLE_MILLISECONDS = 200;
  const LEAST_LINE_PIXELS = 18;

  let scroller: HTMLElement;
  let height = $state(0);
  let readBlock = $state(0);
  let settled: Listing | null = $state.raw(null);

  const { cursor, breakpoints } = $derived(tools);
  const { frame, recording, visiting } = $derived(cursor);
  const { files } = $derived(recording.program);
  const visited = $derived(files.findIndex(({ path }) => path === visiting?.file));
  const file = $derived(visited >= 0 ? visited : frame.site.file);
  const { path } = $derived(files[file]);
  const listing = $derived(listingOf(cursor.run.exhibit, file));
  const site = $derived(file === frame.site.file ? frame.site : null);
  const target = $derived(visiting?.line || site?.line || 1);
  const targetBlock = $derived(Math.floor((target - 1) / BLOCK));
  const drawn = $derived.by(() => {
    const count = listing.lines.length;
    if (settled !== listing)
      return linesNear([target], Math.ceil(height / LEAST_LINE_PIXELS), count);
    const middles = [targetBlock, readBlock].map((block) => (block + 0.5) * BLOCK);
    return linesNear(middles, 1.5 * BLOCK, count);
  });
  const notes: Map<number, Note[]> = $derived(
    Map.groupBy(site ? notesAt(recording, frame, cursor.step, listing.starts) : [], ({ offset }) =>
      countUpTo(listing.starts, offset),
    ),
  );
  const mood = $derived.by(() => {
    if (cursor.depth > 0) return 'waiting';
    if (cursor.isAtEnd && recording.error) return 'thrown';
    return frame.site.kind === 'end' ? 'ended' : 'running';
  });

  $effect(() => {
    const shown = listing;
    const timer = setTimeout(() => (settled = shown), SETTLE_MILLISECONDS);
    return () => (clearTimeout(timer), (settled = null));
  });

  $effect(() => {
    void [cursor.step, listing, target, settled];
    const request = requestAnimationFrame(() => {
      const line = scroller.querySelector<HTMLElement>(`[data-line="${target}"]`);
      if (!line) return;
      const { scrollTop, clientHeight } = scroller;
      const [top, margin] = [
        line.offsetTop - scrollTop,
        Math.min(line.offsetHeight, clientHeight / 4),
      ];
      const isInView = top >= margin && top + line.offsetHeight + margin <= clientHeight;
      if (!isInView) scroller.scrollTop = line.offsetTop - clientHeight * 0.4;
    });
    return () => cancelAnimationFrame(request);
  });

  function onscroll(): void {
    // A last scroll can arrive after the pane has gone.
    if (!scroller) return;
    readBlock = Math.floor(
      ((scroller.scrollTop / scroller.scrollHeight) * listing.lines.length) / BLOCK,
    );
  }

  function onclick({ target }: MouseEvent): void {
    const line = Number((target as Element).closest('.gutter.stops')?.parentElement!.dataset.line);
    if (line) breakpoints.toggleLine(path, line);
  }
</script>

<div class="source">
  <header>
    {#if files.length > 1}
      <select
        aria-label="File"
        value={path}
        onchange={(event) => (cursor.visiting = { file: event.currentTarget.value, line: 0 })}
      >
        {#each files as other (other.path)}
          <option value={other.path}>{fileLabel(files, other.path)}</option>
        {/each}
      </select>
    {:else}
      <strong>{fileLabel(files, path)}</strong>
    {/if}
    {#if !site || cursor.depth > 0}
      <button class="button quiet" onclick={() => cursor.goTo(cursor.step)}>
        Back to the running line
      </button>
    {:else if frame.scope.kind === 'function'}
      <span class="where">in {frame.name}</span>
    {/if}
    {#if view.id && !view.editing}
      <button class="button quiet edit" onclick={() => view.edit(path)}>
        Edit this code{hasDraft(view.id) ? ' (edits saved)' : ''}
      </button>
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events (it scrolls; B and the Breakpoints pane do what a click does) -->
  <div
    class="pane-scroll"
    role="group"
    aria-label="Code of {fileLabel(files, path)}"
    tabindex="0"
    bind:this={scroller}
    bind:clientHeight={height}
    {onscroll}
    {onclick}
  >
    <div class="code" style:--digits={String(listing.lines.length).length}>
      {#each drawn as line, index (line)}
        {const skipped = $derived(line - 1 - (drawn[index - 1] ?? 0))}
        {const span = $derived(
          site && line >= site.line && listing.starts[line - 1] <= site.end ? site : null,
        )}
        {#if skipped > 0}<div style:height="{skipped}lh"></div>{/if}
        <SourceLine
          {line}
          tokens={listing.lines[line - 1]}
          {span}
          mood={span && mood}
          notes={notes.get(line)}
          isVisited={line === visiting?.line}
          canStop={listing.stops.has(line)}
          breakpoint={breakpoints.at(path, line)}
          {cursor}
        />
      {/each}
      <div style:height="{listing.lines.length - (drawn.at(-1) ?? 0)}lh"></div>
    </div>
  </div>
</div>

<style>
  .source {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    height: 2.125rem;
    padding: 0 0.4rem 0 0.65rem;
    box-shadow: inset 0 -1px var(--rule);
    white-space: nowrap;
  }

  select,
  strong {
    min-width: 0;
    padding: 0.25rem;
    border: 0;
    background: none;
    color: inherit;
    font: 600 1em var(--sans);
    field-sizing: content;
  }

  option {
    background: var(--panel);
  }

  .where {
    flex: 1 1 0;
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
  }

  .edit {
    margin-left: auto;
  }

  .code {
    width: max-content;
    min-width: 100%;
    padding: 0.35rem 0;
    font: var(--code-size) / 1.55 var(--mono);
    font-variant-ligatures: none;
    overflow-anchor: none;
    tab-size: 4;
  }

  :global(.debugger.projector) .code {
    width: auto;
    line-height: 1.35;
  }

  :global(.debugger.projector) header {
    font-size: 1.125rem;
  }
</style>
