<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';
  import Controls from './Controls.svelte';
  import { Experiment } from './experiment.svelte.ts';
  import Figures from './Figures.svelte';
  import Frame from './Frame.svelte';
  import { type Kit, labAddress } from './kit.ts';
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
  const href = $derived(
    alone ? undefined : resolve('/labs/[chapter]/[name]', labAddress(kit.folder)),
  );
  const status = $derived.by(() => {
    if (phase === 'ready') return 'Nothing is measured yet.';
    if (phase === 'running') return 'Measuring…';
    const trials = several(experiment.trials, 'trial');
    if (phase === 'cancelled') return `Cancelled after ${trials}, which are kept.`;
    return experiment.problems.length > 0 ? `Stopped after ${trials}.` : `Done: ${trials}.`;
  });
  let opener: Element | null = null;

  function open(trial: Trial): void {
    opener = document.activeElement;
    experiment.open(trial);
  }

  function close(): void {
    experiment.close();
    if (opener instanceof HTMLElement) opener.focus();
  }

  onDestroy(() => experiment.cancel());
</script>

<Frame title={kit.lab.title} question={kit.lab.question} {alone} href={href && `${href}/`}>
  <Controls
    {kit}
    settings={experiment.settings}
    onchange={(changes) => experiment.change(changes)}
  />
  <RunBar
    action="Run the lab"
    running={phase === 'running'}
    progress={experiment.progress}
    {status}
    onrun={() => experiment.run()}
    oncancel={() => experiment.cancel()}
  />
  {#each experiment.problems as { message, trial, canRetry } (message)}
    {#if canRetry}<RetryAlert {message} onretry={() => experiment.run()} />{:else}
      <div class="alert" role="alert">
        {message}
        {#if trial}<button class="button" onclick={() => open(trial)}>Open that trial</button>{/if}
      </div>{/if}
  {/each}
  <div class="results">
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

  .alert .button {
    margin-left: 0.5rem;
  }

  @container lab (min-width: 48rem) {
    .results {
      grid-template-columns: minmax(0, 1fr) 21em;
    }
  }
</style>
