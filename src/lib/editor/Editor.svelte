<!-- CodeMirror and the type checker. Use LazyEditor, which loads this. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { Place } from '#lib/trace/compile/compile-error.ts';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';
  import { Checker } from './checker.svelte.ts';
  import { Mirror } from './mirror/mirror.ts';
  import type { Files } from './prepared.ts';
  import Problems from './Problems.svelte';
  import type { Span } from './protocol.ts';
  import type { RunMarks } from './run-marks.ts';

  interface Props {
    files: Files;
    path: string;
    support: Files;
    label: string;
    problem?: Place | null;
    /** The selection and scroll of the text box that this replaces, if it had the focus. */
    handover?: Span & { top: number };
    checked: boolean;
    locked: Files;
    marks?: RunMarks;
    oninput: (text: string) => void;
    onpick: (path: string) => void;
    onrun?: () => void;
  }

  const {
    files,
    path,
    support,
    label,
    problem,
    handover,
    checked,
    locked,
    marks,
    oninput,
    onpick,
    onrun,
  }: Props = $props();

  const isLocked = $derived(!Object.hasOwn(files, path));
  const text = $derived(isLocked ? locked[path] : files[path]);

  const hint = $props.id();
  const checker = new Checker();
  let parent: HTMLElement;
  let mirror: Mirror;
  /** The hint then gives way to the code, until Tab shows that it may be wanted. */
  let isTyping = $state(false);

  export function focus(): void {
    mirror.focus();
  }

  async function goTo(place: Place, takesFocus: boolean): Promise<void> {
    if (!Object.hasOwn(files, place.file)) return;
    onpick(place.file);
    await tick();
    mirror.point(place, !takesFocus);
    if (takesFocus) mirror.focus();
  }

  onMount(() => {
    mirror = new Mirror(parent, {
      attributes: { 'aria-label': label, 'aria-describedby': hint },
      cursorAt: (offset) =>
        checked && !isLocked ? { files: { ...support, ...files }, file: path, offset } : null,
      oninput: (text) => oninput(text),
      onrun: () => onrun?.(),
    });
    mirror.show(path, text, isLocked);
    if (handover) mirror.takeOver(handover);
    return () => {
      checker.cancel();
      mirror.destroy();
    };
  });

  $effect(() => {
    const shown = [path, text, isLocked] as const;
    untrack(() => mirror.show(...shown));
  });

  $effect(() => {
    void [path, text];
    if (marks) mirror.showRun(marks);
  });

  const target = $derived(marks?.target);
  $effect(() => {
    if (target) mirror.reveal(target.line);
  });

  $effect(() => {
    const problems = checker.problems.filter(({ file }) => file === path);
    untrack(() => mirror.mark(problems));
  });

  $effect(() => {
    if (checked) checker.check({ ...files }, support);
  });

  const place = $derived(problem);
  $effect(() => {
    if (place) untrack(() => goTo(place, false));
  });
</script>

<div class="mirror">
  <div
    class="view"
    bind:this={parent}
    onkeydowncapture={({ key }) => (isTyping = key !== 'Tab')}
    onfocusout={() => (isTyping = false)}
  ></div>
  <p id={hint} class={{ isTyping }}>
    To leave, press <kbd>Esc</kbd> and then <kbd>Tab</kbd>.
    {#if onrun}<kbd>Ctrl</kbd>+<kbd>Enter</kbd> runs.{/if}
    {#if marks}<kbd>F9</kbd> sets a breakpoint.{/if}
  </p>
</div>
{#if checker.failure && !problem}
  <RetryAlert message={checker.failure} onretry={() => checker.check(files, support)} />
{/if}
<Problems problems={checker.problems} onpick={(found) => goTo(found, true)} />

<style>
  .mirror,
  .view {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    min-width: 0;
    min-height: 0;
  }

  /* On the editor's lower edge, so that it moves nothing. */
  p {
    position: absolute;
    right: 0;
    bottom: 0;
    z-index: 250;
    margin: 0;
    padding: 0 0.5rem 2px;
    border-top-left-radius: var(--radius);
    background: var(--sunken);
    color: var(--muted);
    font: 0.6875rem/1.3 var(--sans);
    visibility: hidden;
    pointer-events: none;
  }

  /* A phone has none of these keys. */
  @media not (pointer: coarse) {
    .view:focus-within + p:not(.isTyping) {
      visibility: visible;
    }
  }

  kbd {
    font: inherit;
    font-weight: 600;
  }
</style>
