<script lang="ts">
  import { resolve } from '$app/paths';
  import { DEFAULT_SEED, type Exhibit } from '#lib/debugger/exhibit.ts';
  import { fragmentOf, queryOnScreen } from '#lib/debugger/sharing.ts';
  import { SPEEDS } from '#lib/debugger/state/playback.svelte.ts';
  import type { Session } from '#lib/debugger/state/session.svelte.ts';
  import type { View } from '#lib/debugger/state/view.svelte.ts';
  import { landmarksOf } from '#lib/debugger/views/timeline.ts';
  import Deferred from '#lib/ui/Deferred.svelte';
  import Share from '#lib/ui/Share.svelte';
  import Settings from './Settings.svelte';

  interface Props {
    session: Session;
    view: View;
    original: Exhibit;
    label: string;
    /** The settings are on show from the start. */
    isOpen: boolean;
  }

  const { session, view, original, label, isOpen }: Props = $props();

  let asked = $state(false);
  let showsOptions = $state(false);

  const { tools, wish } = $derived(session);
  const run = $derived(tools?.cursor.run);
  const landmarks = $derived(run ? landmarksOf(run) : []);
  const speeds = $derived(SPEEDS.filter((speed) => run?.recording.machine || !('byLine' in speed)));
  const showsSettings = $derived(
    asked || (isOpen && !view.fullScreen) || session.runner.problem?.canRetry === false,
  );

  async function link(): Promise<string> {
    const page = resolve('/debug/[...program]', { program: original.name! }).replace(/\/?$/, '/');
    return page + queryOnScreen(tools!, session, view) + (await fragmentOf(run!.exhibit));
  }

  function jump({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    tools!.cursor.goTo(landmarks[currentTarget.selectedIndex - 1].step);
  }
</script>

<div class="toolbar">
  {#if wish?.exhibit.program.machine}
    {#if showsSettings}
      <Settings
        fields={original.setup?.fields ?? []}
        values={wish.values}
        onsubmit={(values) => session.start({ exhibit: wish.exhibit, values })}
      />
    {:else}
      <button class="button quiet" onclick={() => (asked = true)}>
        {wish.values.hands ? 'Change the hands' : `Seed ${wish.values.seed ?? DEFAULT_SEED}`}
      </button>
    {/if}
  {/if}
  {#if tools}
    {const { cursor, playback } = $derived(tools)}
    <span class="count">
      Step {cursor.step.toLocaleString('en')} of {cursor.recording.lastStep.toLocaleString('en')}
    </span>
    <label class="button quiet">
      <input type="checkbox" bind:checked={session.everyStep} />
      Every step
    </label>
    {#if landmarks.length > 0}
      <select
        class="button quiet"
        aria-label="Jump to"
        value={landmarks.findIndex(({ step }) => step === cursor.step)}
        onchange={jump}
      >
        <option value={-1} disabled>Jump to</option>
        {#each landmarks as { label }, index (index)}<option value={index}>{label}</option>{/each}
      </select>
    {/if}
    <select class="button quiet" aria-label="Speed" bind:value={playback.speed}>
      {#each speeds as speed (speed)}<option value={speed}>{speed.label}</option>{/each}
    </select>
    {#if view.initial && !isOpen && !view.editing}
      <button
        class="button quiet"
        onclick={() => (view.chosen = view.chosen ? null : view.initial)}
      >
        {view.chosen ? 'All panes' : 'Fewer panes'}
      </button>
    {/if}
    <button class="button quiet" onclick={() => (showsOptions = true)}>
      {view.editing ? 'Keys' : 'Panes and keys'}
    </button>
    <button class="button quiet present" onclick={() => (view.fullScreen = !view.fullScreen)}>
      {view.fullScreen ? 'Leave projector' : 'Projector'}
    </button>
    {#if original.name}<Share url={link} title={label} />{/if}
    {#if showsOptions}
      <Deferred load={() => import('./Options.svelte')} what="The list of panes and keys">
        {#snippet children(Options)}
          <Options {tools} {view} onclose={() => (showsOptions = false)} />
        {/snippet}
      </Deferred>
    {/if}
  {/if}
</div>

<style>
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    row-gap: 0.2rem;
    min-height: 2.4rem;
    padding: 0.15rem 0.5rem 0.45rem;
  }

  .toolbar > :global(form) {
    margin: 0.1rem 0.4rem;
  }

  /* A game's toolbar is then one row on a laptop. */
  .toolbar :global(.button.quiet) {
    padding-inline: 0.4rem;
  }

  .count {
    margin-left: auto;
    padding: 0 0.45rem;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }

  input {
    margin: 0;
    accent-color: var(--accent);
  }

  select {
    field-sizing: content;
  }

  option {
    background: var(--panel);
    color: var(--ink);
  }

  :global(.debugger.narrow) .count {
    order: -1;
    width: 100%;
  }

  :global(.debugger.narrow:not(.full-screen)) .present {
    display: none;
  }

  @media print {
    .toolbar {
      display: none;
    }
  }
</style>
