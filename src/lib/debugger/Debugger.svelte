<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { MediaQuery } from 'svelte/reactivity';
  import Deferred from '#lib/ui/Deferred.svelte';
  import { REOPEN } from '#lib/ui/presenting.svelte.ts';
  import { arrange } from './arrangement.ts';
  import type { Values } from './exhibit.ts';
  import Frame from './Frame.svelte';
  import { linesOfOneFile } from './height.ts';
  import PaneGrid from './PaneGrid.svelte';
  import { panesOf, views } from './plugged.ts';
  import type { DebuggerProps, Moment } from './props.ts';
  import { queryOnScreen } from './sharing.ts';
  import { Session } from './state/session.svelte.ts';
  import { View } from './state/view.svelte.ts';

  const {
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
    keepsEnding = false,
    onmove,
  }: DebuggerProps = $props();

  const low = new MediaQuery('height < 32rem');
  const session = untrack(() => new Session(names));
  const view = untrack(
    () => new View({ panes, states, stateNames, parts, id, presents, fragment }),
  );
  let frame: Frame;

  const shown = $derived(session.tools?.cursor.run.exhibit ?? exhibit);
  const chosen = $derived(view.panesAmong(panesOf(shown)));
  const isPlayable = $derived(!!shown.setup?.play);
  const isCrowded = $derived(chosen.includes('table') && !!views.table?.isCrowded(shown.setup!));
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
    untrack(() => session.startWithoutCalls(wish, true));
  });

  $effect(() => {
    const { tools, wish } = session;
    // Until linked code is run, the step in the address is one of that code's.
    const isWaiting =
      view.fragment && wish?.exhibit === exhibit && typeof wish.opening === 'number';
    if (!tools || isWaiting || session.setAside?.isLinked) return;
    onmove?.(queryOnScreen(tools, session, view), tools.player?.replacedGames ?? 0);
  });

  onDestroy(() => session.end());

  /** Moves to a step of the course's own code, and brings the debugger into view. */
  export async function show(moment: Partial<Moment>): Promise<void> {
    view.stopEditing();
    await session.show(exhibit, moment.values ?? values, moment.step);
    // Where panes take turns, a link to a line should show that line.
    const isAtLine = session.tools?.cursor.frame.site.kind !== 'state';
    if (isAtLine && chosen.includes('source')) view.bringForward('source');
    focus();
  }

  export function focus(): void {
    frame.focus();
  }

  $effect(() => on(frame.element(), REOPEN, () => show({ step })));
</script>

<Frame
  bind:this={frame}
  {session}
  {view}
  original={exhibit}
  {label}
  {buttons}
  {fills}
  {keepsEnding}
>
  {#snippet children(room)}
    {#if view.editing && id}
      <Deferred load={() => import('./editing/EditPane.svelte')} what="The editor">
        {#snippet children(EditPane)}
          <EditPane
            {session}
            {view}
            {room}
            original={exhibit}
            {id}
            onclose={() => (view.stopEditing(), focus())}
          />
        {/snippet}
      </Deferred>
    {:else}
      {const arrangement = $derived(arrange(chosen, room, isPlayable, low.current))}
      <PaneGrid {session} {view} {arrangement} {room} {isPlayable} {isCrowded} {lines} />
    {/if}
  {/snippet}
</Frame>
