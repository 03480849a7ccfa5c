<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { MediaQuery } from 'svelte/reactivity';
  import Deferred from '#lib/ui/Deferred.svelte';
  import { presenting, REOPEN } from '#lib/ui/presenting.svelte.ts';
  import { arrange } from './arrangement.ts';
  import Controls from './controls/Controls.svelte';
  import { shortcutFor } from './controls/keys.ts';
  import Notices from './controls/Notices.svelte';
  import Editing from './Editing.svelte';
  import type { Values } from './exhibit.ts';
  import { linesOfOneFile } from './height.ts';
  import PaneGrid from './PaneGrid.svelte';
  import { panesOf, views } from './plugged.ts';
  import type { DebuggerProps, Moment } from './props.ts';
  import { queryOnScreen } from './sharing.ts';
  import { Session } from './state/session.svelte.ts';
  import { View } from './state/view.svelte.ts';

  let {
    exhibit,
    values = {},
    step,
    panes,
    focus: names,
    buttons,
    parts,
    states,
    stateNames,
    id,
    label = exhibit.setup?.title ?? 'Program',
    fragment,
    fills = false,
    presents = false,
    ownControls = true,
    keepsEnding = false,
    running = $bindable(),
    onmove,
  }: DebuggerProps = $props();

  /** Below this many pixels panes cannot stand side by side. */
  const NARROW = 700;

  const low = new MediaQuery('height < 32rem');
  const session = untrack(() => new Session(names));
  const view = untrack(
    () => new View({ panes, states, stateNames, parts, id, presents, fragment }),
  );
  let root: HTMLElement;
  let width = $state(0);

  const shown = $derived(session.tools?.cursor.run.exhibit ?? exhibit);
  const available = $derived(panesOf(shown));
  const projecting = $derived(view.fullScreen || presenting.on);
  const room = $derived(width > 0 && width < NARROW ? 'narrow' : projecting ? 'projector' : 'wide');
  const isPlayable = $derived(!!shown.setup?.play);
  const isCrowded = $derived(
    view.panesAmong(available).includes('table') && !!views.table?.isCrowded(shown.setup!),
  );
  const arrangement = $derived(arrange(view.panesAmong(available), room, isPlayable, low.current));
  const lines = $derived(
    linesOfOneFile(shown.program, {
      program: shown.setup?.focus,
      figure: names,
      edited: shown.edited,
    }),
  );
  // A parent may hand over equal values in a new object, which is no reason to run again.
  const wanted = $derived(JSON.stringify(values));

  $effect(() => {
    const wish = { exhibit, values: JSON.parse(wanted) as Values, opening: step };
    untrack(() => session.start(wish));
  });

  $effect(() => {
    running = session.runner.running;
  });

  $effect(() => {
    const { tools, wish } = session;
    // Until linked code is run, the step in the address is one of that code's.
    const isWaiting =
      view.fragment && wish?.exhibit === exhibit && typeof wish.opening === 'number';
    if (!tools || isWaiting) return;
    onmove?.(queryOnScreen(tools, session, view), tools.player?.replacedGames ?? 0);
  });

  onDestroy(() => session.end());

  /** Moves to a step of the course's own code, and brings the debugger into view. */
  export async function show(moment: Partial<Moment>): Promise<void> {
    view.stopEditing();
    await session.show(exhibit, moment.values ?? values, moment.step);
    // Where panes take turns, a link to a line should show that line.
    const isAtLine = session.tools?.cursor.frame.site.kind !== 'state';
    if (isAtLine && view.panesAmong(available).includes('source')) view.bringForward('source');
    focus();
  }

  export function stop(): void {
    session.runner.stop();
  }

  /** Says that the run on show is not of the latest code. */
  export function markOld(): void {
    session.markOld();
  }

  export function focus(): void {
    root.focus({ preventScroll: true });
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
  class={['debugger', room, { fills, 'full-screen': view.fullScreen }]}
  role="group"
  aria-label="Debugger: {label}"
  aria-busy={session.runner.running}
  tabindex="-1"
  {onkeydown}
  {@attach (node) => on(node, REOPEN, () => show({ step }))}
>
  {#if view.editing && id}
    <Editing
      {session}
      {view}
      original={exhibit}
      {id}
      onclose={() => (view.stopEditing(), focus())}
    />
  {/if}
  <PaneGrid {session} {view} {arrangement} {room} {isPlayable} {isCrowded} {lines} />
  <Notices {session} original={exhibit} {keepsEnding} canStop={ownControls && !view.editing} />
  {#if session.tools}
    <Controls tools={session.tools} {view} {buttons} />
  {/if}
  {#if !buttons || view.showsMore || view.fullScreen || session.runner.problem}
    <Deferred load={() => import('./controls/Toolbar.svelte')} what="The toolbar">
      {#snippet children(Toolbar)}<Toolbar
          {session}
          {view}
          {available}
          original={exhibit}
          {label}
          isOpen={fills}
        />{/snippet}
    </Deferred>
  {:else if !session.tools}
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

  @media print {
    .debugger {
      break-inside: avoid;
      box-shadow: none;
      print-color-adjust: exact;
    }
  }
</style>
