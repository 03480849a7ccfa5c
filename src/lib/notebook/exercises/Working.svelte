<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import Code from '#lib/editor/Code.svelte';
  import LazyEditor from '#lib/editor/LazyEditor.svelte';
  import { warmsUp } from '#lib/editor/warm-up.ts';
  import AnswerQuestions from '#lib/notebook/questions/AnswerQuestions.svelte';
  import DraftVersions from '#lib/progress/DraftVersions.svelte';
  import Deferred from '#lib/ui/Deferred.svelte';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';
  import Share from '#lib/ui/Share.svelte';
  import { Attempts } from './attempts.svelte.ts';
  import { Draft } from './draft.svelte.ts';
  import type { Exercise } from './exercise.ts';
  import Hints from './Hints.svelte';
  import Homework from './Homework.svelte';
  import { Lines } from './lines.ts';
  import Opened from './Opened.svelte';
  import { Puzzle } from './puzzle.ts';
  import Reorder from './Reorder.svelte';
  import Results from './Results.svelte';
  import Sheet from './Sheet.svelte';
  import { summarise } from './verdict-text.ts';

  const props: { exercise: Exercise; alone: boolean } = $props();

  const exercise = untrack(() => props.exercise);
  const { id, title, answerPath, starter, solution, hints } = exercise;
  const [draft, attempts] = [new Draft(exercise), new Attempts(exercise)];
  const puzzle = new Puzzle(starter, solution ?? starter);
  const lines = new Lines(draft, puzzle);
  const colourings = draft.saved.code === starter.text ? { [answerPath]: starter.colouring } : {};

  let showsSolution = $state(false);
  let isWide = $state(false);
  let opener: HTMLElement | undefined = $state();

  const saved = $derived(draft.saved);
  const isReordering = $derived(exercise.reorder && lines.isOn);
  const code = $derived(isReordering ? lines.code : saved.code);
  const isAnswer = $derived(code === saved.code);
  const isDone = $derived(saved.done && isAnswer && !draft.isOutdated);
  const verdict = $derived(attempts.checked?.verdict);
  const isFresh = $derived(attempts.checked?.code === code);
  const hintsShown = $derived(Math.min(saved.hints ?? 0, hints.length));
  const news = $derived(
    attempts.doing ||
      (verdict ? summarise(verdict) + (isFresh ? '' : ' That was before your last change.') : ''),
  );

  function check(): void {
    if (!isWide) attempts.opened = null;
    const [checked, source] = [code, isReordering ? lines : draft];
    attempts.check(checked, ({ passed }) => source.noteCheck(passed, checked));
  }

  /** Lines that are being reordered cannot be typed in, so they open in a plain debugger. */
  async function stepThrough(test: number): Promise<void> {
    await attempts.stepThrough(test);
    isWide = !isReordering && (isWide || !!attempts.opened?.isTest);
  }

  async function closeWide(): Promise<void> {
    [isWide, attempts.opened] = [false, null];
    await tick();
    opener?.focus();
  }

  function keepLines(): void {
    lines.adopt();
    draft.noteCheck(true);
  }

  onDestroy(() => attempts.cancel());
</script>

{#snippet help()}
  <span class="help">
    {#if hints.length > 0}
      {const isSpent = $derived(hintsShown === hints.length)}
      <button
        class="button quiet"
        aria-disabled={isSpent}
        onclick={() => isSpent || draft.save({ hints: hintsShown + 1 })}
      >
        {isSpent ? 'No more hints' : `Hint ${hintsShown + 1} of ${hints.length}`}
      </button>
    {/if}
    {#if solution}
      <button class="button quiet" onclick={() => (showsSolution = !showsSolution)}>
        {showsSolution ? 'Hide' : 'Show'} solution
      </button>
    {/if}
    <button class="button quiet" onclick={() => (isReordering ? lines : draft).reset()}>
      Reset
    </button>
    {#if saved.replaced !== undefined && !isReordering}
      <button class="button quiet" onclick={() => draft.undo()}>Bring back my code</button>
    {/if}
    <DraftVersions {draft} />
  </span>
{/snippet}

{#snippet oneSolution()}
  {#if showsSolution && solution}
    <figure>
      <figcaption>One solution{exercise.isWithheld ? ', withheld from students' : ''}</figcaption>
      <Code {...solution} />
    </figure>
  {/if}
{/snippet}

{#snippet results()}
  {#if attempts.trouble}<RetryAlert
      message={attempts.trouble.message}
      onretry={attempts.trouble.retry}
    />{/if}
  <Results {news} {verdict} onstep={(test) => stepThrough(test)} />
  <Homework of={exercise} lacksSolution={!solution} />
{/snippet}

{#if isWide}
  <Deferred load={() => import('./Wide.svelte')} what="The workbench">
    {#snippet children(Wide)}
      <Wide
        {exercise}
        {draft}
        {attempts}
        {help}
        {results}
        {showsSolution}
        {hintsShown}
        problem={isFresh ? verdict?.problem?.place : null}
        oncheck={check}
        onclose={closeWide}
      >
        <Hints hints={hints.slice(0, hintsShown)} />
        {@render oneSolution()}
      </Wide>
    {/snippet}
  </Deferred>
{:else}
  <Sheet heading={exercise} alone={props.alone} wide={showsSolution}>
    {#snippet corner()}
      {#if isDone}<span class="done">✓ Done</span>{/if}
      <Share {title} url={() => `${resolve('/')}exercises/${id}/`} />
    {/snippet}

    {#if draft.isOutdated}
      <p class="notice">
        This exercise has changed since you worked on it. Your code is as you left it: check it
        again, or reset to see the new starter.
      </p>
    {/if}
    {#if exercise.reorder}
      <fieldset>
        <legend class="visually-hidden">How to answer</legend>
        <label><input type="radio" bind:group={lines.isOn} value={false} /> Write the code</label>
        <label><input type="radio" bind:group={lines.isOn} value={true} /> Reorder the lines</label>
      </fieldset>
    {/if}
    {#if draft.isEdited && !isAnswer}
      <p class="notice">
        {saved.done && !draft.isOutdated
          ? 'The code that you wrote has passed, and is still your answer.'
          : 'The code that you wrote is your answer until these lines pass.'}
      </p>
    {/if}

    <div class="sides" {@attach warmsUp}>
      {#if isReordering}
        <Reorder {puzzle} order={lines.order} onchange={(order) => lines.move(order)} />
      {:else}
        <LazyEditor
          files={{ [answerPath]: saved.code }}
          support={exercise.files}
          label="Your code: {title}"
          {colourings}
          problem={isFresh ? verdict?.problem?.place : null}
          onchange={(files) => draft.save({ code: files[answerPath] })}
          onrun={check}
        />
      {/if}
      {@render oneSolution()}
    </div>

    <div class="bar">
      <button class="button primary" onclick={check}>Check</button>
      {#if exercise.play}
        <button class="button" onclick={() => attempts.play(code)}>Play with mine</button>
      {/if}
      {#if isReordering && isFresh && verdict?.passed}
        <button class="button" onclick={keepLines}>Make this my code</button>
      {/if}
      {#if !isReordering}
        <button
          class="button"
          bind:this={opener}
          onclick={() => ([isWide, attempts.opened] = [true, null])}
        >
          {exercise.subject ? 'Open the Bench' : 'Open wide'}
        </button>
      {/if}
      {@render help()}
    </div>

    <Hints hints={hints.slice(0, hintsShown)} />
    {@render results()}
    {#if isDone && !exercise.subject}<AnswerQuestions {exercise} {code} />{/if}
  </Sheet>
{/if}

{#if attempts.opened && !isWide}
  {#key attempts.opened}<Opened
      {...attempts.opened}
      onclose={() => (attempts.opened = null)}
    />{/key}
{/if}

<style>
  .done {
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
  }

  .notice,
  fieldset {
    margin: 0;
    padding: 0.5rem 1rem;
    border: 0;
    border-bottom: 1px solid var(--rule);
    font: inherit;
  }

  .notice {
    background: var(--now-wash);
  }

  fieldset,
  label,
  .bar,
  .help {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
  }

  fieldset {
    column-gap: 1.25rem;
    accent-color: var(--accent);
  }

  label {
    min-height: 1.5rem;
  }

  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(30rem, 100%), 1fr));
  }

  figure {
    min-width: 0;
    margin: 0;
    background: var(--sunken);
  }

  figcaption {
    padding: 0.5rem 0.9rem 0;
    color: var(--muted);
    font: 600 0.75rem var(--sans);
  }

  .bar {
    padding: 0.6rem 1rem;
    border-top: 1px solid var(--rule);
  }

  .help {
    gap: 0.1rem;
    margin-left: auto;
  }

  @media print {
    .bar {
      display: none;
    }
  }
</style>
