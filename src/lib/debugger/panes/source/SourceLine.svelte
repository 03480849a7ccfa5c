<script lang="ts">
  import type { LineRow } from '#lib/debugger/reading/rows.ts';
  import { listingOf } from '#lib/debugger/views/source.ts';
  import { drawnCode } from './drawn-code.ts';
  import Fold from './Fold.svelte';
  import Notes from './Notes.svelte';
  import type { Reader } from './reader.svelte.ts';

  interface Props {
    row: LineRow;
    file: number;
    /** A step of the call that the line is shown for. */
    from: number;
    /** The columns of indentation to leave out. */
    margin?: number;
    isVisited?: boolean;
    reader: Reader;
  }

  const { row, file, from, margin = 0, isVisited = false, reader }: Props = $props();

  const { cursor, breakpoints } = $derived(reader.tools);
  const { line, span, mood, isSkipped } = $derived(row);
  const { path } = $derived(cursor.recording.program.files[file]);
  const listing = $derived(listingOf(cursor.run, file));
  const isHead = $derived(span?.line === line);
  const code = $derived(
    drawnCode(listing.lines[line - 1] ?? [], margin, isHead ? span : undefined),
  );
  const canStop = $derived(listing.stops.has(line));
  const breakpoint = $derived(breakpoints.at(path, line));

  function onclick({ target }: MouseEvent): void {
    if ((target as Element).closest('.gutter.stops')) breakpoints.toggleLine(path, line);
    // Someone who has selected text wants to copy it.
    else if (getSelection()?.isCollapsed !== false) reader.goToLine(file, row, from);
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions, a11y_click_events_have_key_events (the pane takes the keys) -->
<div
  class={['line', mood, { head: isHead, visited: isVisited, skipped: isSkipped }]}
  data-line={line}
  data-row={canStop ? '' : undefined}
  aria-current={isHead && mood !== 'waiting' ? 'step' : undefined}
  style:--indent="{code.indent}ch"
  {onclick}
>
  <span
    class={['gutter', { stops: canStop, breaks: breakpoint, conditional: breakpoint?.condition }]}
    data-number={line}
  >
    {#if breakpoint}<span class="visually-hidden">Breakpoint: </span>{/if}
    {#if isSkipped}<span class="visually-hidden">Did not run: </span>{/if}
  </span><span class="text">
    <span {@attach (node) => node.replaceChildren(code.nodes.cloneNode(true))}
    ></span>{#if row.notes.length > 0}<Notes {row} {reader} />{/if}
  </span>{#if row.fold}<Fold fold={row.fold} label="Inside line {line}" {reader} />{/if}
</div>

<style>
  .line {
    display: flex;
    min-height: 1lh;
    background: var(--tint, var(--panel));
  }

  .running,
  .ended {
    --mark: var(--now);
    --wash: var(--now-wash);
  }

  .waiting,
  .visited {
    --mark: var(--accent);
    --wash: var(--accent-wash);
  }

  .thrown {
    --mark: var(--danger);
    --wash: var(--danger-wash);
  }

  .running,
  .waiting,
  .thrown {
    --tint: color-mix(in srgb, var(--wash) 40%, var(--panel));
  }

  .head:not(.ended),
  .visited {
    --tint: var(--wash);
  }

  .ended {
    box-shadow: inset 0 -2px var(--mark);
  }

  .gutter {
    position: relative;
    flex: none;
    width: calc(var(--digits) * 1ch + 3.25ch);
    padding-right: 1.25ch;
    border-left: 3px solid transparent;
    font-style: normal;
    color: var(--muted);
    text-align: right;
    user-select: none;
  }

  .gutter::after {
    content: attr(data-number);
  }

  .head .gutter,
  .visited .gutter {
    border-color: var(--mark);
    color: var(--ink);
  }

  .stops:hover::before,
  .breaks::before {
    content: '';
    position: absolute;
    top: calc(0.5lh - 0.33em);
    left: 0.25ch;
    width: 0.66em;
    height: 0.66em;
    border-radius: 50%;
    background: var(--danger);
  }

  .stops:hover:not(.breaks)::before {
    opacity: 0.35;
  }

  .conditional::before {
    border-radius: 0;
    rotate: 45deg;
  }

  .text {
    min-width: 0;
    padding: 0 0.5ch 0 calc(var(--indent) + 2ch);
    text-indent: calc(-2ch - var(--indent));
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .skipped {
    --code-keyword: currentColor;
    --code-function: currentColor;
    --code-type: currentColor;
    --code-string: currentColor;
    --code-constant: currentColor;

    color: var(--muted);
    font-style: italic;
  }

  [data-row] {
    outline-offset: -2px;
    cursor: pointer;
  }

  @media (hover: hover) {
    [data-row]:not(.head):hover {
      --tint: var(--sunken);
    }
  }

  .text :global(u) {
    text-decoration: underline var(--mark) 2px;
    text-underline-offset: 0.25em;
    text-decoration-skip-ink: none;
  }
</style>
