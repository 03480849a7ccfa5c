<!--
  Looks like coloured code. CodeMirror loads on first focus, and the compiler on first edit.
  It grows with its text up to --editor-max-height, or fills a parent that has a height.
-->
<script lang="ts">
  import { onMount, type Snippet, untrack } from 'svelte';
  import type { Place } from '#lib/trace/compile/compile-error.ts';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import type { Colouring } from './colouring.ts';
  import FileTabs from './FileTabs.svelte';
  import PlainEditor from './PlainEditor.svelte';
  import type { Files } from './prepared.ts';
  import type { RunMarks } from './run-marks.ts';

  interface Props {
    files: Files;
    active?: string;
    /** Seen by the checker, but not shown. */
    support?: Files;
    /** Shown after `files`, but only to be read. */
    locked?: Files;
    /** The run on show, for the file on show. */
    marks?: RunMarks;
    /** The text box's name. */
    label: string;
    /** By path, for the texts that `files` first held. */
    colourings?: Readonly<Record<string, Colouring>>;
    /** Where a `CompileError` points. It is marked and shown until the next edit. */
    problem?: Place | null;
    /** The paths whose tabs are marked as edited. */
    edited?: readonly string[];
    /** Loads CodeMirror at once. */
    eager?: boolean;
    /** Checks types even before the first edit. */
    checked?: boolean;
    /** Drawn beside the tabs. */
    actions?: Snippet;
    onchange: (files: Files) => void;
    onrun?: () => void;
  }

  let {
    files,
    active = $bindable(),
    support = {},
    locked = {},
    marks,
    label,
    colourings = {},
    problem,
    edited = [],
    eager = false,
    checked = false,
    actions,
    onchange,
    onrun,
  }: Props = $props();

  const id = $props.id();
  const full = new Lazy(() => import('./Editor.svelte'));
  const first = untrack(() => ({ ...files }));
  const paths = $derived(Object.keys({ ...files, ...(full.value && locked) }));
  const path = $derived(active && paths.includes(active) ? active : paths[0]);
  const columns = $derived(
    Math.max(...(first[path] ?? '').split('\n').map(({ length }) => length)),
  );
  const hasTabs = $derived(paths.length > 1 || actions !== undefined);
  let field: HTMLTextAreaElement | undefined = $state();
  let isTouched = $state(false);
  let editor: { focus(): void } | undefined = $state();

  export function focus(): void {
    (editor ?? field)?.focus();
  }

  function edit(text: string): void {
    isTouched = true;
    onchange({ ...files, [path]: text });
  }

  // Read just before CodeMirror takes over, so that the caret stays where it was.
  let handover: { from: number; to: number; top: number } | undefined = $state.raw();
  $effect.pre(() => {
    if (!full.value) return;
    untrack(() => {
      if (!field || document.activeElement !== field) return;
      const top = field.parentElement!.scrollTop;
      handover = { from: field.selectionStart, to: field.selectionEnd, top };
    });
  });

  $effect(() => {
    if (eager || problem) void full.load();
  });

  // The text box may have been focused before the page came alive.
  onMount(() => document.activeElement === field && void full.load());
</script>

<div class="editor" style:--columns={columns}>
  {#if hasTabs}
    <div class="bar">
      <FileTabs
        {paths}
        active={path}
        panel={id}
        {edited}
        locked={Object.keys(locked)}
        onpick={(next) => (active = next)}
      />
      {@render actions?.()}
    </div>
  {/if}
  <LoadFailure part={full} what="The full editor" />
  <div class="file" {id} role={hasTabs ? 'tabpanel' : null} aria-label={hasTabs ? path : null}>
    {#if full.value}
      <full.value.default
        bind:this={editor}
        {...{ files, path, support, locked, marks, label, problem, handover, onrun }}
        checked={checked || isTouched}
        oninput={edit}
        onpick={(next) => (active = next)}
      />
    {:else}
      <PlainEditor
        bind:field
        text={files[path]}
        colouring={files[path] === first[path] ? colourings[path] : undefined}
        {label}
        {onrun}
        onfocus={() => full.load()}
        oninput={edit}
      />
    {/if}
  </div>
</div>

<style>
  .editor {
    --gutter: 3.2em;
    --fitted-size: clamp(
      0.7 * var(--code-size),
      100cqi / (0.6 * var(--columns) + 5.5),
      var(--code-size)
    );
    --padding: 0.6rem 0.9rem 0.6rem 0.5em;

    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--panel);
    color: var(--ink);
  }

  .bar {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    border-bottom: 1px solid var(--rule);
  }

  .file {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    max-height: var(--editor-max-height, 32rem);
    font: var(--code-size, 0.8125rem) / var(--code-leading, 1.6) var(--mono);
    font-variant-ligatures: none;
  }

  /* Neither a clicker nor paper scrolls sideways, so the longest line sets the size. */
  :global([data-present]) .editor {
    container-type: inline-size;

    .file {
      font-size: var(--fitted-size);
    }
  }

  @media print {
    .editor {
      container-type: inline-size;
    }

    .file {
      font-size: var(--fitted-size);
    }
  }

  .file:has(:global(:is(textarea, .cm-content):focus))::after {
    position: absolute;
    inset: 0;
    z-index: 300;
    border: 2px solid var(--accent);
    content: '';
    pointer-events: none;
  }
</style>
