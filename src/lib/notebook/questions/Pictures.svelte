<!-- The run as it stands; once an answer is given, the true step, beside that answer if it is wrong. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Run } from '#lib/debugger/state/run.ts';
  import { presenting } from '#lib/ui/presenting.svelte.ts';
  import Chart from './Chart.svelte';
  import { MARKS } from './choosing.ts';
  import { pictureIn } from './memory-layout.ts';
  import MemoryPicture from './MemoryPicture.svelte';
  import type { Board } from './plugged.ts';
  import type { Pictures, Question, Verdict } from './question.ts';

  interface Props {
    run: Run;
    question: Question;
    board?: Board;
    answer: string;
    onanswer?: (answer: string) => void;
    verdict: Verdict | null;
    /** The true step is played each time that this goes up. */
    plays: number;
  }

  const { run, question, board, answer, onanswer, verdict, plays }: Props = $props();

  /** Long enough to see where things stood. */
  const PAUSE_MILLISECONDS = 800;
  const BROAD = 320;

  const { form, memory } = $derived(question);
  const changes = $derived(form.kind !== 'line' && form.kind !== 'method');
  /** Too wide for two of it to stand side by side. */
  const isBroad = $derived(
    form.kind === 'state' ||
      (!board && !!memory && pictureIn(memory.before, Infinity).bounds.width > BROAD),
  );
  let played = $state(0);
  const isPlayed = $derived(
    played === plays || plays === 0 || presenting.on || prefersReducedMotion.current,
  );

  $effect(() => {
    const play = plays;
    const timer = setTimeout(() => (played = play), play && PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  function pick<Picture>(all: Pictures<Picture>, supposed: string, isAfter: boolean): Picture {
    return (isAfter ? all.after : supposed ? all.supposing?.(supposed) : null) ?? all.before;
  }
</script>

{#snippet picture(supposed: string, isAfter: boolean)}
  {#if form.kind === 'added' && board}
    <board.Picture board={form.board} answer={supposed} {isAfter} {onanswer} />
  {:else if form.kind === 'state'}
    <Chart
      chart={run.recording.machine!.chart}
      states={form.states}
      position={pick(form.position, supposed, isAfter)}
    />
  {:else if memory}
    <MemoryPicture
      heap={pick(memory, supposed, isAfter)}
      onpick={form.kind === 'arrow' && onanswer ? (id) => onanswer(`${id}`) : undefined}
    />
  {/if}
{/snippet}

<div class={['all', { isBroad }]}>
  {#if form.kind === 'state' && memory}<div class="read">
      <MemoryPicture heap={memory.before} />
    </div>{/if}
  {#if !verdict || !changes}
    <!-- A typed value or a picked state would hide the one that is there now. -->
    <figure>{@render picture(form.kind === 'arrow' || board ? answer : '', false)}</figure>
  {:else}
    {#if !verdict.isRight}
      <figure class="wrong">
        <figcaption>{MARKS.wrong}</figcaption>
        {@render picture(answer, false)}
      </figure>
    {/if}
    <figure class="right">
      <figcaption>{isPlayed ? MARKS.right : 'Before the step…'}</figcaption>
      {@render picture('', isPlayed)}
    </figure>
  {/if}
</div>

<style>
  .all {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .read {
    flex: 1 1 100%;
    min-width: 0;
  }

  figure {
    flex: 1 1 16.5rem;
    min-width: 0;
    margin: 0;
    overflow: hidden;
    border-radius: var(--radius);
  }

  .isBroad figure {
    flex-basis: 100%;
  }

  .right,
  .wrong {
    border: 1px solid var(--accent);
  }

  .wrong {
    border-color: var(--danger);
  }

  figcaption {
    padding: 0.2rem 0.6rem;
    background: var(--accent-wash);
    font-size: 0.8125rem;
    font-weight: 600;
  }

  .wrong figcaption {
    background: var(--danger-wash);
  }
</style>
