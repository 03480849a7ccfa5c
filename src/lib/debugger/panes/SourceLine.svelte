<script lang="ts">
  import type { Cursor } from '#lib/debugger/state/cursor.svelte.ts';
  import type { LineBreakpoint } from '#lib/debugger/state/hits.ts';
  import type { Note } from '#lib/debugger/views/notes.ts';
  import { splitAt } from '#lib/debugger/views/source.ts';
  import type { Token } from '#lib/editor/colouring.ts';
  import type { Site } from '#lib/trace/program.ts';

  interface Props {
    line: number;
    tokens: readonly Token[];
    /** The statement of the selected frame, if part of it is on this line. */
    span: Site | null;
    mood: 'running' | 'waiting' | 'thrown' | 'ended' | null;
    notes?: readonly Note[];
    isVisited: boolean;
    canStop: boolean;
    breakpoint?: LineBreakpoint;
    cursor: Cursor;
  }

  const { line, tokens, span, mood, notes, isVisited, canStop, breakpoint, cursor }: Props =
    $props();

  const isHead = $derived(span?.line === line);
  const text = $derived(tokens.map((token) => token.text).join(''));
  // Where a line holds several steps, the one that is next is underlined.
  const isPart = $derived(
    isHead &&
      span!.kind !== 'state' &&
      (span!.kind === 'test' || span!.start > tokens[0]?.start + text.search(/\S/)),
  );
  const parts: readonly (Token & { inside?: boolean })[] = $derived(
    isPart ? splitAt(tokens, span!.start, span!.end) : tokens,
  );
</script>

<div
  class={['line', mood, { head: isHead, visited: isVisited }]}
  data-line={line}
  aria-current={isHead && mood !== 'waiting' ? 'step' : undefined}
  style:--indent="{Math.max(text.search(/\S/), 0)}ch"
>
  <span
    class={['gutter', { stops: canStop, breaks: breakpoint, conditional: breakpoint?.condition }]}
    data-number={line}
  >
    {#if breakpoint}<span class="visually-hidden">Breakpoint: </span>{/if}
  </span><span class="text">
    {#each parts as { text, colour, inside }, index (index)}<span
        class={{ inside }}
        style:color={colour === 'plain' ? null : `var(--code-${colour})`}
      >
        {text}
      </span>{/each}{#each notes ?? [] as { text, isNew, object }, index (index)}<span
        class={['note', { new: isNew, lit: object !== null && cursor.lit.includes(object) }]}
        role="note"
        onpointerenter={() => cursor.point(object)}
        onpointerleave={() => cursor.point(null)}
      >
        {text}
      </span>{/each}{#if isHead && mood === 'ended'}<span class="note" role="note">
        finished
      </span>{/if}
  </span>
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
    position: sticky;
    left: 0;
    flex: none;
    width: calc(var(--digits) * 1ch + 3.5ch);
    padding-right: 1.25ch;
    border-left: 3px solid transparent;
    background: inherit;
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

  .stops {
    cursor: pointer;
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
    padding-right: 1ch;
    white-space: pre;
  }

  :global(.debugger.projector) .text {
    padding-left: calc(var(--indent) + 2ch);
    text-indent: calc(-2ch - var(--indent));
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .inside {
    text-decoration: underline var(--mark) 2px;
    text-underline-offset: 0.25em;
    text-decoration-skip-ink: none;
  }

  .note {
    display: inline-block;
    margin-left: 1ch;
    padding: 0 0.5ch;
    border-radius: 0.25rem;
    background: var(--sunken);
    color: var(--muted);
    font-size: 0.88em;
    line-height: 1.4;
    text-indent: 0;
    user-select: none;
  }

  .note.new {
    background: var(--now-wash);
    color: var(--now-ink);
    box-shadow: 0 0 0 1px var(--now);
  }

  .note.lit {
    box-shadow: 0 0 0 2px var(--accent);
  }
</style>
