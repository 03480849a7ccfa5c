<script lang="ts">
  import { onDestroy } from 'svelte';
  import { prepareProgram } from '#lib/editor/client.ts';
  import NumberedCode from '#lib/editor/NumberedCode.svelte';
  import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
  import { openFailure, type OpenedRun } from '#lib/notebook/exercises/failure.ts';
  import Opened from '#lib/notebook/exercises/Opened.svelte';
  import Results from '#lib/notebook/exercises/Results.svelte';
  import type { ProjectVerdict } from '#lib/notebook/projects/check-project.ts';
  import { openRun } from '#lib/notebook/projects/runs.ts';
  import { sandbox } from '#lib/sandbox/page.ts';
  import { Job } from '#lib/ui/job.svelte.ts';
  import type { Mark } from './mark.ts';
  import { isProject } from './marked.ts';
  import MarkLabel from './MarkLabel.svelte';
  import ProjectFeedback from './ProjectFeedback.svelte';

  let { mark, open }: { mark: Mark; open: boolean } = $props();
  const { exercise, answer, verdict } = $derived(mark);

  let opening = $state.raw<Promise<OpenedRun & { label: string }> | null>(null);
  const job = new Job();
  onDestroy(() => job.cancel());

  async function stepThrough(
    exercise: Exercise,
    test: number,
  ): Promise<OpenedRun & { label: string }> {
    const { title, failure } = verdict!.results[test];
    const preparer = { sandbox, prepare: prepareProgram, signal: job.start() };
    const opened = await openFailure(exercise, answer!.code, test, failure!, preparer);
    return { ...opened, label: `Failed test: ${title}` };
  }
</script>

<details bind:open>
  <summary><strong>{exercise.title}</strong> <MarkLabel {mark} /></summary>
  {#if !answer}
    <p class="aside">The hand-in has no answer to this exercise, or only its starter.</p>
  {:else if open && isProject(exercise)}
    <ProjectFeedback
      project={exercise}
      work={answer.work!}
      verdict={verdict as ProjectVerdict | undefined}
      onrun={(run) => (opening = openRun(exercise, answer.work!.files, run, job.start()))}
    />
  {:else if open && !isProject(exercise)}
    <div class="answer">
      <NumberedCode text={answer.code} />
      <Results news="" {verdict} onstep={(test) => (opening = stepThrough(exercise, test))} />
    </div>
  {/if}
  {#if opening}
    {#await opening}
      <p role="status">Opening the debugger…</p>
    {:then opened}
      <Opened {...opened} back="Close the debugger" onclose={() => (opening = null)} />
    {:catch error}
      <p class="alert" role="alert">The debugger did not open. {error.message}</p>
    {/await}
  {/if}
</details>

<style>
  details {
    padding-top: 0.5rem;
    border-top: 1px solid var(--rule);
  }

  strong {
    margin-right: 0.3rem;
    font-weight: 600;
  }

  .answer {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    align-items: start;
    gap: 0 1.2rem;
    margin-top: 0.4rem;
  }
</style>
