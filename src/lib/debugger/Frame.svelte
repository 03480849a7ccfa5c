<!-- What goes around the panes, however they lie: the keys, the notices and the controls. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import Deferred from '#lib/ui/Deferred.svelte';
  import { presenting } from '#lib/ui/presenting.svelte.ts';
  import type { Room } from './arrangement.ts';
  import { BUTTON_NAMES, type ButtonName } from './buttons.ts';
  import Controls from './controls/Controls.svelte';
  import { shortcutFor } from './controls/keys.ts';
  import Notices from './controls/Notices.svelte';
  import type { Exhibit } from './exhibit.ts';
  import type { Session } from './state/session.svelte.ts';
  import type { View } from './state/view.svelte.ts';

  interface Props {
    session: Session;
    view: View;
    /** The course's own code. The playground has none. */
    original?: Exhibit;
    label: string;
    buttons?: readonly ButtonName[];
    fills?: boolean;
    keepsEnding?: boolean;
    children: Snippet<[Room]>;
  }

  const {
    session,
    view,
    original,
    label,
    buttons,
    fills = false,
    keepsEnding = false,
    children,
  }: Props = $props();

  /** Below this many pixels panes cannot stand side by side. */
  const NARROW = 700;
  /** The workbench has little height to spare, so the rest go under More. */
  const WHILE_EDITING: readonly ButtonName[] = ['previous', 'next', 'back', 'into', 'over', 'out'];

  let root: HTMLElement;
  let width = $state(0);
  let noticesHeight = $state(0);

  const projecting = $derived(view.fullScreen || presenting.on);
  const room = $derived(width > 0 && width < NARROW ? 'narrow' : projecting ? 'projector' : 'wide');
  const offered = $derived.by(() => {
    if (!view.editing) return buttons;
    if (room === 'narrow') return WHILE_EDITING;
    // The course's code keeps its toolbar in view, since its seed and Share are there.
    return original?.name ? undefined : BUTTON_NAMES;
  });
  const hasBranch = $derived(!!session.setAside || !!session.tools?.cursor.recording.program.bench);

  /** The number of the question that the step on show waits at. */
  const question = $derived.by(() => {
    const { isAtEnd, recording } = session.tools?.cursor ?? {};
    return isAtEnd && recording?.stopped === 'input' ? recording.terminal.asked.length : 0;
  });

  $effect(() => void (question > 0 && untrack(() => view.bringForward('output'))));

  export function focus(): void {
    root.focus({ preventScroll: true });
  }

  export function element(): HTMLElement {
    return root;
  }

  function onkeydown(event: KeyboardEvent): void {
    const isInOwnDialog = root.contains((event.target as Element).closest('dialog'));
    if (event.key === 'Escape' && view.fullScreen && !event.defaultPrevented && !isInOwnDialog) {
      view.fullScreen = false;
      // Or a dialog that holds this debugger would close too.
      event.preventDefault();
    }
    const shortcut = shortcutFor(event);
    const { tools } = session;
    if (!shortcut || !tools) return;
    const before = tools.cursor.step;
    shortcut.run(tools);
    // At either end, a clicker goes on to the rest of the chapter.
    if (tools.cursor.step !== before || !event.key.startsWith('Page')) event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (shortcuts for the buttons inside) -->
<div
  bind:this={root}
  bind:clientWidth={width}
  class={['debugger', room, { fills, editing: view.editing, 'full-screen': view.fullScreen }]}
  style:--notices="{noticesHeight}px"
  role="group"
  aria-label="Debugger: {label}"
  aria-busy={session.runner.running}
  tabindex="-1"
  {onkeydown}
>
  {@render children(room)}
  <div bind:clientHeight={noticesHeight}>
    <Notices
      {session}
      original={original ?? session.wish?.exhibit}
      {keepsEnding}
      canStop={!view.editing}
    />
  </div>
  {#if hasBranch && session.tools}
    <Deferred load={() => import('./bench/BranchNotice.svelte')} what="The Bench">
      {#snippet children(BranchNotice)}<BranchNotice {session} {view} />{/snippet}
    </Deferred>
  {/if}
  {#if session.tools}
    <Controls tools={session.tools} {view} buttons={offered} />
  {/if}
  {#if session.wish && (!offered || view.showsMore || view.fullScreen || session.runner.problem)}
    <Deferred load={() => import('./controls/Toolbar.svelte')} what="The toolbar">
      {#snippet children(Toolbar)}<Toolbar
          {session}
          {view}
          original={original ?? session.wish!.exhibit}
          {label}
          isOpen={fills && !view.editing}
        />{/snippet}
    </Deferred>
  {:else if !session.tools && !view.editing}
    <div class="controls-to-come"></div>
  {/if}
</div>

<style>
  .debugger {
    --code-size: 0.8125rem;

    container: debugger / inline-size;
    display: flex;
    flex-direction: column;
    overflow: clip;
    border: 1px solid var(--rule);
    border-radius: 0.75rem;
    outline: none;
    background: var(--panel);
    color: var(--ink);
    font: 0.8125rem/1.45 var(--sans);
    box-shadow: 0 1px 3px #0000000d;
    scroll-margin: 0.75rem;
  }

  .debugger:focus-visible {
    border-color: var(--accent);
  }

  .narrow {
    --code-size: 0.75rem;
  }

  .controls-to-come {
    height: 5.5rem;
  }

  .narrow .controls-to-come {
    height: 9.5rem;
  }

  .projector {
    --code-size: 24px;

    height: calc(100dvh - 1.5rem);
  }

  .fills {
    flex: 1;
  }

  /* A workbench fits the window, so that the controls and any error are always in view. */
  .editing:not(.fills, .full-screen) {
    height: calc(100dvh - var(--header-height, 0px) - 1.5rem);
    min-height: 20rem;
    scroll-margin-top: calc(var(--header-height, 0px) + 0.75rem);
  }

  .full-screen {
    position: fixed;
    z-index: 50;
    inset: 0;
    height: auto;
    border: 0;
    border-radius: 0;
  }

  :global(html:has(.debugger.full-screen)) {
    overflow: hidden;
  }

  /* What the list-like panes share. */
  .debugger :global(.pane-scroll) {
    position: relative;
    height: 100%;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  .debugger :global(.pane-hint) {
    margin: 0;
    padding: 0.6rem 0.9rem;
    color: var(--muted);
  }

  @media print {
    .debugger {
      break-inside: avoid;
      box-shadow: none;
      print-color-adjust: exact;
    }
  }
</style>
