<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { presenting } from '#lib/ui/presenting.svelte.ts';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';
  import { page } from '$app/state';
  import { settingsIn, settingsQuery } from './address.ts';
  import { canRun } from './answers.ts';
  import Controls from './Controls.svelte';
  import { Experiment } from './experiment.svelte.ts';
  import Figures from './Figures.svelte';
  import Frame from './Frame.svelte';
  import { type Kit, labAddress } from './built-lab.ts';
  import type { Settings } from './lab.ts';
  import { several } from './numbers.ts';
  import OpenTrial from './OpenTrial.svelte';
  import Plot from './plots/Plot.svelte';
  import type { Trial } from './report.ts';
  import RunBar from './RunBar.svelte';

  interface Props {
    kit: Kit;
    /** Where some of the controls start. */
    settings?: Settings;
    alone?: boolean;
  }

  const { kit, settings, alone = false }: Props = $props();

  const experiment = untrack(() => new Experiment(kit, settings));
  const { phase, report, opened } = $derived(experiment);
  const href = $derived.by(() => {
    if (alone) return undefined;
    const path = resolve('/labs/[chapter]/[name]', labAddress(kit.folder));
    return `${path}/${settingsQuery(kit.lab, experiment.settings)}`;
  });
  const status = $derived.by(() => {
    if (phase === 'ready') return 'Nothing is measured yet.';
    if (phase === 'running') return 'Measuring…';
    const trials = several(experiment.trials, 'trial');
    if (phase === 'cancelled') return `Cancelled after ${trials}, which are kept.`;
    return experiment.problems.length > 0 ? `Stopped after ${trials}.` : `Done: ${trials}.`;
  });
  let opener: Element | null = null;
  /** What its own page's address asked for in vain. */
  let unread: readonly string[] = $state.raw([]);

  function change(changes: Settings): void {
    experiment.change(changes);
    if (!alone) return;
    unread = [];
    const query = settingsQuery(kit.lab, experiment.settings, location.search);
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is this very page
    replaceState(location.pathname + query, page.state);
  }

  function open(trial: Trial): void {
    opener = document.activeElement;
    experiment.open(trial);
  }

  function close(): void {
    experiment.close();
    if (opener instanceof HTMLElement) opener.focus();
  }

  onMount(() => {
    if (!alone) return;
    const asked = settingsIn(kit.lab, location.search, (choice) => canRun(kit, choice));
    experiment.change(asked.settings);
    unread = asked.problems;
  });

  onDestroy(() => experiment.cancel());
</script>

<Frame title={kit.lab.title} question={kit.lab.question} {alone} {href}>
  {#each unread as problem (problem)}<p class="alert" role="alert">{problem}</p>{/each}
  <Controls {kit} settings={experiment.settings} onchange={change} />
  <RunBar
    action="Run the lab"
    running={phase === 'running'}
    progress={experiment.progress}
    {status}
    onrun={() => experiment.run()}
    oncancel={() => experiment.cancel()}
    isFresh={phase === 'ready'}
    onclear={presenting.on && phase !== 'ready' ? () => experiment.clear() : undefined}
  />
  {#each experiment.problems as { message, trial, canRetry } (message)}
    {#if canRetry}<RetryAlert {message} onretry={() => experiment.run()} />{:else}
      <div class="alert" role="alert">
        {message}
        {#if trial}<button class="button" onclick={() => open(trial)}>Open that trial</button>{/if}
      </div>{/if}
  {/each}
  <div class={['results', { unrun: phase === 'ready' }]} aria-busy={phase === 'running'}>
    <Plot
      plot={report.plot}
      isEmpty={experiment.trials === 0}
      isFilling={phase === 'running'}
      onopen={open}
    />
    <Figures figures={report.figures} conditions={report.conditions} onopen={open} />
  </div>
</Frame>
{#if opened}<OpenTrial {opened} onclose={close} />{/if}

<style>
  .results {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.25rem 2.25rem;
  }

  /* An empty plot only keeps the page from jumping. */
  :global([data-present]) .unrun {
    display: none;
  }

  @media print {
    .unrun {
      display: none;
    }
  }

  .alert .button {
    margin-left: 0.5rem;
  }

  @container lab (min-width: 48rem) {
    .results {
      grid-template-columns: minmax(0, 1fr) 21em;
    }
  }
</style>
