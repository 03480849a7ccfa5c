<script lang="ts">
  import { untrack } from 'svelte';
  import { linesOfOneFile } from '#lib/debugger/height.ts';
  import { listedLines, type Outline, outlineOf } from '#lib/debugger/reading/outline.ts';
  import { fileLabel, listingOf } from '#lib/debugger/views/source.ts';
  import Deferred from '#lib/ui/Deferred.svelte';
  import { steady } from '#lib/ui/steady.ts';
  import type { PaneProps } from './props.ts';
  import Call from './source/Call.svelte';
  import Header from './source/Header.svelte';
  import Listing from './source/Listing.svelte';
  import { readAhead } from './source/read-ahead.ts';
  import { conditionsIn, Reader } from './source/reader.svelte.ts';
  import { pickRow, showRunningLine } from './source/scrolling.ts';
  import Tasks from './source/Tasks.svelte';

  const { tools, view }: PaneProps = $props();

  /** A listing that is this many lines too long still counts as fitting. */
  const SLACK = 3;

  const reader = untrack(() => new Reader(tools, () => room));
  const steadyOutline = steady<Outline>();
  let scroller: HTMLElement;
  let height = $state(0);
  let lineHeight = $state(0);
  let scrolled = $state(0);

  const { cursor } = $derived(tools);
  const { frame, recording, visiting, focus } = $derived(cursor);
  const { files } = $derived(recording.program);
  const room: number = $derived(Math.floor(height / (lineHeight || 20)));
  const lines = $derived(linesOfOneFile(recording.program, focus.names));
  const isPlain = $derived(lines !== null && lines <= room + SLACK && frame.site.file === 0);
  const visited = $derived(files.findIndex(({ path }) => path === visiting?.file));
  const isStart = $derived(recording.machine?.rests[0] === frame.step && cursor.depth === 0);
  const outline = $derived(
    isPlain || isStart || view.showsFile || visited >= 0
      ? null
      : steadyOutline(outlineOf(reader.excerpts)),
  );
  const file = $derived(outline?.file ?? (visited >= 0 ? visited : frame.site.file));
  const rows = $derived(outline ? null : listedLines(reader.excerpts, file));
  const target = $derived(visiting?.line || (file === frame.site.file ? frame.site.line : 1));
  const digits = $derived(outline ? 2 : String(listingOf(cursor.run, file).lines.length).length);

  const conditions = $derived(
    conditionsIn(
      outline
        ? [...outline.tasks, ...outline.calls.flatMap((call) => call.rows)]
        : [...rows!.values()],
    ),
  );
  const hasOperands = $derived(conditions.every((step) => tools.parts.of(step) !== undefined));

  $effect(() => tools.parts.want(conditions, 'conditions'));

  $effect(() => {
    const { parts } = tools;
    return () => parts.abandon();
  });

  $effect(() => readAhead(reader.excerpts, cursor.lastMove));

  $effect(() => {
    void [
      cursor.step,
      cursor.run,
      cursor.depth,
      file,
      target,
      height,
      view.showsParts,
      view.showsFile,
      hasOperands,
    ];
    const isListing = untrack(() => !outline);
    const request = requestAnimationFrame(() => showRunningLine(scroller, isListing));
    return () => cancelAnimationFrame(request);
  });

  function onscroll(): void {
    // A last scroll can arrive after the pane has gone.
    if (scroller && !outline) scrolled = scroller.scrollTop / scroller.scrollHeight;
  }
</script>

<div class="source">
  <Header {tools} {view} {file} title={outline?.title ?? null} isPlain={isPlain || isStart} />
  <div class={['body', { parted: view.showsParts }]} bind:clientHeight={height}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it scrolls, and its rows are picked by key) -->
    <div
      class="pane-scroll"
      role="group"
      aria-label="Code of {fileLabel(files, files[file].path)}"
      tabindex="0"
      bind:this={scroller}
      {onscroll}
      onkeydown={(event) => pickRow(event, scroller)}
    >
      <div class="code" style:--digits={digits}>
        <div class="ruler" bind:clientHeight={lineHeight}></div>
        {#if outline}
          <Tasks tasks={outline.tasks} {reader} />
          {#each outline.calls as call, at (at)}<Call {call} {reader} isBare />{/each}
        {:else}
          <Listing
            {file}
            rows={rows!}
            {target}
            {room}
            {scrolled}
            {reader}
            onsettle={() => showRunningLine(scroller, true)}
          />
        {/if}
      </div>
    </div>
    {#if view.showsParts}
      <Deferred load={() => import('./source/Parts.svelte')} what="Part by part">
        {#snippet children(Parts)}<Parts {tools} />{/snippet}
      </Deferred>
    {/if}
  </div>
</div>

<style>
  .source {
    container: source / size;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .body {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .parted {
    grid-template-rows: minmax(0, 1fr) minmax(0, 1fr);
  }

  @container source (width > 52rem) {
    .parted {
      grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 4fr);
    }
  }

  .code {
    --nesting: 2ch;

    padding: 0.35rem 0;
    font: var(--code-size) / 1.55 var(--mono);
    font-variant-ligatures: none;
    overflow-anchor: none;
    font-kerning: none;
    tab-size: 4;
  }

  @container source (width < 27rem) {
    .code {
      --nesting: 0.6ch;
    }
  }

  .ruler {
    position: absolute;
    height: 1lh;
  }

  :global(.debugger.projector) .code {
    line-height: 1.35;
  }
</style>
