<!-- One question: the code, a picture, a way to answer, and then what really happens. -->
<script lang="ts">
  import { tick } from 'svelte';
  import LazyDebugger from '#lib/debugger/LazyDebugger.svelte';
  import type { Run } from '#lib/debugger/state/run.ts';
  import { presenting } from '#lib/ui/presenting.svelte.ts';
  import Ticked from '#lib/ui/Ticked.svelte';
  import { LONGEST_ANSWER } from './ask-value.ts';
  import Choices from './Choices.svelte';
  import Listing from './Listing.svelte';
  import Pictures from './Pictures.svelte';
  import type { QuestionViews } from './plugged.ts';
  import type { Question } from './question.ts';

  interface Props {
    run: Run;
    question: Question;
    views: QuestionViews;
    /** The answer that has been given, or nothing. */
    given: string;
    ongive: (answer: string) => void;
    onanother?: () => void;
  }

  const { run, question, views, given, ongive, onanother }: Props = $props();

  const group = $props.id();
  let prompt: HTMLElement;
  let outcome: HTMLElement | undefined = $state();
  let draft = $state('');
  let isIncomplete = $state(false);
  let isStepping = $state(false);
  let plays = $state(0);

  const { form } = $derived(question);
  const board = $derived(form.kind === 'added' ? views.boards?.[form.name] : undefined);
  const verdict = $derived(given ? question.judge(given) : null);
  const answer = $derived(verdict ? given : draft);
  const onanswer = $derived(
    verdict ? undefined : (made: string) => void ([draft, isIncomplete] = [made, false]),
  );
  const choosing = $derived({
    group,
    answer,
    onanswer,
    right: verdict ? [question.key, ...(verdict.isRight ? [given] : [])] : [],
  });

  export function focus(): void {
    prompt.focus();
  }

  async function commit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (verdict) return;
    const isMade = !!question.judge(draft);
    // A lecturer may reveal the answer with none made.
    isIncomplete = !isMade && !presenting.on;
    if (isIncomplete) return;
    ongive(isMade ? draft : question.key);
    plays++;
    await tick();
    outcome?.focus();
  }

  async function reopen(): Promise<void> {
    [draft, isStepping, plays] = ['', false, 0];
    ongive('');
    await tick();
    focus();
  }
</script>

<div class="round">
  <form onsubmit={commit} novalidate>
    <div class="question">
      <p tabindex="-1" bind:this={prompt}><Ticked text={question.prompt} /></p>
    </div>
    {#if question.listings.length > 0}
      <div
        class="code"
        role={form.kind === 'line' ? 'radiogroup' : undefined}
        aria-label={form.kind === 'line' ? 'The next line' : undefined}
      >
        {#each question.listings as listing (listing.file)}
          <Listing
            {run}
            {listing}
            step={question.step}
            marksStep={form.kind !== 'state'}
            choices={form.kind === 'line' ? form.choices : []}
            {choosing}
          />
        {/each}
      </div>
    {/if}
    <div class="pictures">
      <Pictures {run} {question} {board} {answer} {onanswer} {verdict} {plays} />
    </div>
    <div class="answering">
      {#if form.kind === 'value'}
        <label class="typed" hidden={!!verdict}>
          <span><Ticked text={form.label} /></span>
          <input
            class="field"
            value={draft}
            oninput={({ currentTarget }) => onanswer?.(currentTarget.value)}
            maxlength={LONGEST_ANSWER}
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
          />
        </label>
      {:else if form.kind === 'added'}
        {#if board}<board.Controls board={form.board} {answer} {onanswer} />{/if}
      {:else if form.kind === 'method' || (form.kind !== 'line' && !verdict)}
        <Choices {form} {choosing} />
      {/if}
      <div class="buttons" hidden={!!verdict}>
        <button class="button primary" hidden={!!verdict} data-reveal>
          {presenting.on ? 'Reveal the answer' : 'Run the step'}
        </button>
        {#if draft && (form.kind === 'arrow' || board)}
          <button class="button quiet" type="button" onclick={() => ((draft = ''), focus())}>
            Put it back
          </button>
        {/if}
        <span role="status">{isIncomplete ? 'Make your move first.' : ''}</span>
      </div>
      {#if verdict}
        {const { isRight, misconception } = $derived(verdict)}
        <div class={['verdict', { isRight }]} tabindex="-1" bind:this={outcome} data-answer>
          {#if !isRight}<p>
              <b>Not this time.</b> Your answer: <Ticked text={verdict.given} />.
            </p>{/if}
          <p>
            <b>{isRight && !presenting.on ? 'Just so.' : 'What happens:'}</b>
            <Ticked text={question.truth} />
          </p>
          {#if misconception}
            <p>
              <b>The misconception:</b>
              “<Ticked text={misconception.belief} />”
              <Ticked text={misconception.reply} />
            </p>
          {/if}
        </div>
        <div class="buttons">
          {#if onanother}
            <button class="button primary" type="button" onclick={onanother}>Another one</button>
          {/if}
          <button class="button" type="button" onclick={reopen} data-conceal>Try again</button>
          {#if !presenting.on}
            {#if form.kind !== 'line' && form.kind !== 'method'}
              <button class="button quiet" type="button" onclick={() => plays++}>
                Play it again
              </button>
            {/if}
            <button
              class="button quiet"
              type="button"
              aria-expanded={isStepping}
              onclick={() => (isStepping = !isStepping)}
            >
              {isStepping ? 'Close the debugger' : 'Step through it'}
            </button>
          {/if}
        </div>
      {/if}
    </div>
  </form>
</div>
{#if verdict && isStepping && !presenting.on}
  <div class="stepping">
    <LazyDebugger
      load={async () => run.exhibit}
      values={run.values}
      step={question.step}
      focus={['all']}
      buttons={['back', 'into', 'over']}
      panes={['source', form.kind === 'state' ? 'chart' : board ? 'table' : 'objects']}
      label="The run that the question is about"
    />
  </div>
{/if}

<style>
  .round {
    container-type: inline-size;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem 1rem;
    padding: 0.75rem clamp(0.5rem, 2cqw, 1rem) 1rem;
  }

  @container (width >= 50rem) {
    form {
      grid-template:
        'question question' auto
        'code pictures' auto
        'answering pictures' 1fr / minmax(0, 10fr) minmax(0, 9fr);
    }

    .question {
      grid-area: question;
    }

    .code {
      grid-area: code;
    }

    .pictures {
      position: sticky;
      top: 4rem;
      grid-area: pictures;
    }

    :global([data-present]) form {
      grid-template-columns: repeat(2, minmax(0, 1fr));

      /* These lines are the options, and all must fit on the slide. */
      &:has(.code[role='radiogroup']) {
        grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
      }

      .pictures {
        top: 1.5rem;
      }
    }

    .answering {
      grid-area: answering;
    }
  }

  /* A slide that scrolls keeps its question in view. */
  :global([data-present]) form {
    --listing-size: 0.9rem;

    row-gap: 0.4rem;
    padding-block: 0.3rem 0.5rem;

    .question {
      position: sticky;
      z-index: 2;
      top: -0.6rem;
      background: var(--panel);
    }
  }

  p {
    margin: 0;
    outline: none;
    overflow-wrap: anywhere;
  }

  .question p {
    font-weight: 550;
  }

  .code,
  .answering {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  .typed,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 0.6rem;
  }

  /* Under 16 px, a phone zooms in on a field. */
  .typed input {
    width: min(16rem, 100%);
    font: 1rem var(--mono);
  }

  [role='status'] {
    color: var(--danger);
  }

  .verdict {
    display: grid;
    gap: 0.4rem;
    padding: 0.6rem 0.9rem;
    border-left: 3px solid var(--danger);
    outline: none;
    background: var(--danger-wash);
  }

  .isRight {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .stepping {
    padding: 0 0.5rem 0.5rem;
  }

  [hidden] {
    display: none;
  }

  @media print {
    .stepping {
      display: none;
    }
  }
</style>
