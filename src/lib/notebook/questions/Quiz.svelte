<!-- One question after another, and what is saved of them. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { readSavedPrediction } from '#lib/notebook/predictions/saved.ts';
  import { progress } from '#lib/progress/store.svelte.ts';
  import { freshSeed } from '#lib/random/seed.ts';
  import { sandbox } from '#lib/sandbox/page.ts';
  import { Job } from '#lib/ui/job.svelte.ts';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';
  import type { Dealer, Dealt } from './dealers.ts';
  import { loadViews, type QuestionViews } from './plugged.ts';
  import Round from './Round.svelte';

  interface Props {
    dealer: Dealer;
    hasMore: boolean;
    /** The answer to the first question is saved under this. */
    id?: string;
  }

  const props: Props = $props();
  const { id, hasMore } = $derived(props);

  // A dealer remembers what it has asked.
  const dealer = untrack(() => props.dealer);
  const job = new Job();
  let current: (Dealt & { views: QuestionViews; isSaved: boolean }) | null = $state.raw(null);
  let round: Round | undefined = $state();
  let unsaved = $state('');
  let trouble = $state('');
  let hasNone = $state(false);

  const saved = $derived(readSavedPrediction(id && progress.get('prediction', id)));
  const given = $derived.by(() => (current?.isSaved ? (saved.chosen ?? '') : unsaved));

  async function deal(): Promise<void> {
    if (job.isRunning) return;
    trouble = '';
    const found = await job.run(
      async (signal) => {
        const views = await loadViews();
        return { views, dealt: await dealer({ sandbox, kit: views.kit, freshSeed, signal }) };
      },
      (error) => (trouble = `The question could not be made. ${error.message}`),
    );
    hasNone = found?.dealt === null;
    if (!found?.dealt) return;
    const isFirst = !current;
    current = { ...found.dealt, views: found.views, isSaved: isFirst && !!id };
    unsaved = '';
    await tick();
    if (!isFirst) round?.focus();
  }

  /** An empty answer opens the question again. */
  function give(answer: string): void {
    if (!current!.isSaved) return void (unsaved = answer);
    const first = saved.first ?? answer;
    progress.set(
      'prediction',
      id!,
      answer ? { chosen: answer, first, done: true } : { first, done: true },
    );
  }

  onMount(() => {
    deal();
    return () => job.cancel();
  });
</script>

<div
  class={{ waiting: !current && !hasNone && !trouble }}
  aria-busy={!current && !hasNone && !trouble}
>
  {#if current}
    {#key current}
      <Round
        bind:this={round}
        run={current.run}
        question={current.question}
        views={current.views}
        {given}
        ongive={give}
        onanother={hasMore ? deal : undefined}
      />
    {/key}
  {/if}
  {#if trouble}<RetryAlert message={trouble} onretry={deal} />{/if}
  <div aria-live="polite">
    {#if job.isRunning}
      <p>Running the program…</p>
    {:else if hasNone && current}
      <p>There is no other question to ask.</p>
    {:else if hasNone}
      <p>
        No line of this code makes a fair question: each is either plain to see, or needs more than
        fits on the screen.
      </p>
    {/if}
  </div>
</div>

<style>
  .waiting {
    min-height: 22rem;
  }

  p {
    margin: 0;
    padding: 0.6rem 1rem;
    color: var(--muted);
  }
</style>
