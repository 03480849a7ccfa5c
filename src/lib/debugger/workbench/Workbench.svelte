<!-- The editor among the panes: for the playground, "Edit this code" and an exercise opened wide. -->
<script lang="ts">
  import { onDestroy, onMount, type Snippet, tick, untrack } from 'svelte';
  import { warmsUp } from '#lib/editor/warm-up.ts';
  import type { Room } from '#lib/debugger/arrangement.ts';
  import type { PaneName } from '#lib/debugger/panes.ts';
  import { panesOf } from '#lib/debugger/plugged.ts';
  import type { Session } from '#lib/debugger/state/session.svelte.ts';
  import type { View } from '#lib/debugger/state/view.svelte.ts';
  import '#lib/editor/notes.css';
  import type { Files } from '#lib/editor/prepared.ts';
  import type { Place } from '#lib/trace/compile/compile-error.ts';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';
  import Divider from './Divider.svelte';
  import Group from './Group.svelte';
  import { type AddedPane, groupsOf } from './groups.ts';
  import type { Launcher, Project } from './launcher.svelte.ts';
  import type { SourceMarks } from './source-marks.svelte.ts';
  import Source from './Source.svelte';

  interface Props {
    session: Session;
    view: View;
    room: Room;
    project: Project;
    launcher: Launcher;
    source: SourceMarks;
    /** Names the text box. With `id`, which gives another program an editor of its own. */
    label: string;
    id?: string;
    /** Seen by the checker, but not shown. */
    support?: Files;
    edited?: readonly string[];
    /** A place to mark in the editor, besides any that keeps the program from running. */
    problem?: Place | null;
    added?: Readonly<Record<PaneName, AddedPane>>;
    /** The pictures start with all the room, as a game that is to be played needs. */
    enlargesPictures?: boolean;
    /** The button that comes before Run, and that Ctrl+Enter presses in its place. */
    first?: { readonly label: string; press(): void };
    /** More buttons for the toolbar, and for the row of tabs. */
    tools?: Snippet;
    fileTools?: Snippet;
    /** Shown between the toolbar and the panes. */
    children?: Snippet;
  }

  const {
    session,
    view,
    room,
    project,
    launcher,
    source,
    label,
    id,
    support,
    edited,
    problem,
    added = {},
    enlargesPictures = false,
    first,
    tools,
    fileTools,
    children,
  }: Props = $props();

  const BEFORE_A_RUN: readonly PaneName[] = ['objects', 'output', 'bench', 'variables', 'stack'];

  let bar: HTMLElement;
  let editor: Source | undefined = $state();
  let [panesHeight, failureHeight] = $state([0, 0]);
  /** A press before the page has come alive would be lost. */
  let isAwake = $state(false);
  let across = $state(50);
  let down = $state(untrack(() => (room === 'narrow' ? 45 : 62)));

  const exhibit = $derived(session.tools?.cursor.run.exhibit);
  const groups = $derived(groupsOf(exhibit ? panesOf(exhibit) : BEFORE_A_RUN, added, room));
  const isBusy = $derived(session.runner.running || launcher.isCompiling);
  const text = $derived(JSON.stringify(project.files));
  const pictures = $derived(groups.beside.length > 0 ? 'beside' : 'below');
  let enlarged = $derived<'source' | 'below' | 'beside' | null>(enlargesPictures ? pictures : null);
  const only = $derived(enlarged === 'beside' && groups.beside.length === 0 ? null : enlarged);
  const waiting = $derived(
    isBusy
      ? 'Running the program…'
      : 'Press Run, and the whole run opens here, to step backwards and forwards.',
  );

  export function focus(): void {
    editor?.focus();
  }

  async function run(): Promise<void> {
    if (!(await launcher.run())) return;
    await tick();
    const { breakpoints, cursor } = session.tools!;
    if (breakpoints.list.length > 0 && !cursor.recording.program.bench)
      await breakpoints.continue(1, -1);
  }

  function stop(): void {
    if (!isBusy) return;
    if (launcher.isCompiling) session.markOld();
    launcher.stop();
    session.runner.stop();
  }

  $effect(() => {
    const typed = text;
    untrack(() => {
      // A syntax error speaks of the text that it was found in.
      launcher.failure = undefined;
      if (launcher.launched !== null && launcher.launched !== typed) void launcher.follow();
    });
  });

  const enlarge = (part: NonNullable<typeof enlarged>) => (isOn: boolean) =>
    void (enlarged = isOn ? part : null);

  onMount(() => bar.closest('.debugger:not(.fills)')?.scrollIntoView({ block: 'nearest' }));
  onMount(() => void (isAwake = true));
  onDestroy(() => launcher.stop());
</script>

<div class="bar" bind:this={bar} {@attach warmsUp}>
  {#if first}
    <button type="button" class="button primary" title="Ctrl+Enter" onclick={first.press}>
      {first.label}
    </button>
  {/if}
  <button
    type="button"
    class={['button', { primary: !first }]}
    title={first ? null : 'Ctrl+Enter'}
    disabled={!isAwake}
    onclick={run}
  >
    Run
  </button>
  <button type="button" class="button" aria-disabled={!isBusy} onclick={stop}>Stop</button>
  {@render tools?.()}
</div>
{@render children?.()}
<div
  class={['panes', only && `only-${only}`]}
  style:--across={across}
  style:--down={down}
  style:--panes={panesHeight ? `${panesHeight + failureHeight}px` : undefined}
  bind:clientHeight={panesHeight}
>
  <div class="left">
    <div class="part source">
      {#key id}
        <Source
          bind:this={editor}
          {...{
            session,
            view,
            project,
            launcher,
            source,
            label,
            support,
            edited,
            problem,
            fileTools,
          }}
          bind:isEnlarged={() => only === 'source', enlarge('source')}
          onrun={first?.press ?? run}
        />
      {/key}
    </div>
    {#if !only}<Divider label="Height of the editor" isUpright={false} bind:share={down} />{/if}
    <div class="part below">
      <Group
        {...{ session, view, added }}
        group={groups.below}
        waiting={groups.beside.length > 0 ? 'Nothing has run yet.' : waiting}
        bind:isEnlarged={() => only === 'below', enlarge('below')}
      />
    </div>
  </div>
  {#if groups.beside.length > 0}
    {#if !only}<Divider label="Width of the editor" isUpright bind:share={across} />{/if}
    <div class="part beside">
      <Group
        {...{ session, view, added, waiting }}
        group={groups.beside}
        bind:isEnlarged={() => only === 'beside', enlarge('beside')}
      />
    </div>
  {/if}
</div>
<div bind:clientHeight={failureHeight}>
  {#if launcher.failure?.canRetry}
    <RetryAlert message={launcher.failure.message} onretry={run} />
  {:else if launcher.failure && !launcher.isQuiet}
    <p class="alert" role="alert">{launcher.failure.message}</p>
  {:else if launcher.failure}
    <p class="aside quiet">{launcher.failure.message}</p>
  {:else if launcher.isCompiling && !launcher.isQuiet}
    <p class="visually-hidden" aria-live="polite">Compiling…</p>
  {:else if exhibit && launcher.launched === null}
    <p class="aside">The panes do not show the code in the editor until you press Run.</p>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.4rem;
    padding: 0.4rem 0.6rem;
    border-bottom: 1px solid var(--rule);
  }

  .panes,
  .left,
  .part {
    display: flex;
    min-width: 0;
    min-height: 0;
  }

  .panes {
    flex: 1 1 0;
    min-height: 9rem;
  }

  .left,
  .part {
    flex-direction: column;
  }

  .left {
    flex: var(--across) 1 0;
  }

  .beside {
    flex: calc(100 - var(--across)) 1 0;
  }

  /* Notices come and go with the typing, so the pane below gives their room while it can. */
  .source {
    flex: 0 1 calc((var(--panes, 100%) + var(--notices)) * var(--down) / 100);
  }

  .below {
    --list-room: 1.25rem;

    flex: 1 1 0;
    min-height: min(6.5rem, 45%);
  }

  .only-source .source {
    flex-grow: 1;
  }

  .only-source :is(.below, .beside),
  .only-below :is(.source, .beside),
  .only-beside .left {
    display: none;
  }

  .alert,
  .aside {
    max-height: 7.5em;
    overflow: hidden;
  }

  .aside {
    margin: 0;
    padding: 0.3rem 0.9rem;
    border-top: 1px solid var(--rule);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  /* The editor's own list says the same. */
  .panes:has(:global(.problems.syntax)) + div > .quiet {
    display: none;
  }
</style>
