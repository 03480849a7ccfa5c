<!-- A student's project: their reasons, their design and what the tests found. -->
<script lang="ts">
  import Results from '#lib/notebook/exercises/Results.svelte';
  import { summarise } from '#lib/notebook/exercises/verdict-text.ts';
  import Words from '#lib/notebook/exercises/Words.svelte';
  import AdviceList from '#lib/notebook/projects/AdviceList.svelte';
  import type { ProjectVerdict } from '#lib/notebook/projects/check-project.ts';
  import Costs from '#lib/notebook/projects/Costs.svelte';
  import Exhibited from '#lib/notebook/projects/Exhibited.svelte';
  import { labelOf, verdictOn } from '#lib/notebook/projects/outcome.ts';
  import { baseCount, givenIn, type Project } from '#lib/notebook/projects/project.ts';
  import { failedTest, type ProjectRun, reviewAt } from '#lib/notebook/projects/runs.ts';
  import { type ProjectWork, writtenFor } from '#lib/progress/hand-in.ts';

  interface Props {
    project: Project;
    work: ProjectWork;
    verdict?: ProjectVerdict;
    onrun: (run: ProjectRun) => void;
  }

  const { project, work, verdict, onrun }: Props = $props();

  const base = $derived(baseCount(project));
  const questions = $derived([
    ...new Set([...project.questions, ...work.writing.map(({ question }) => question)]),
  ]);
</script>

<div class="project">
  <section>
    <h4>Justification</h4>
    {#each questions as question (question)}
      {const answer = $derived(writtenFor(question, work).trim())}
      <Words text={question} />
      <blockquote class={{ aside: !answer }}>{answer || 'Not answered.'}</blockquote>
    {/each}
  </section>
  {#if verdict}
    <section>
      <h4>Design advice</h4>
      {#if verdict.advice?.length}
        <AdviceList advice={verdict.advice} onstep={(one) => onrun(reviewAt(project, one))} />
      {:else}
        <p class="aside">
          {verdict.advice ? 'None.' : `None is given until milestone ${base} passes.`}
        </p>
      {/if}
      <h4>Tests</h4>
      {#each project.milestones.slice(0, verdict.problem ? 1 : undefined) as { title, from, cost }, at (at)}
        {const part = $derived(verdictOn(project, verdict, at))}
        <details open={at === verdict.reached}>
          <summary>{labelOf(project, at)}, {title}: {summarise(part)}</summary>
          <Results
            news=""
            verdict={part}
            onstep={(test) => onrun(failedTest(project, from + test, part.results[test].failure!))}
          />
        </details>
        {#if at >= base && part.passed && work.before[at - base]}
          <Costs
            before={work.before[at - base]}
            after={work.before[at - base + 1] ?? work.files}
            model={cost}
            whose="The student"
          />
        {/if}
      {/each}
      {const results = $derived(verdict.results.filter(({ isPrivate }) => isPrivate))}
      {#if results.length > 0}
        {const part = $derived({
          ...verdict,
          results,
          passed: results.every(({ failure }) => !failure),
        })}
        <details open={!part.passed && verdict.reached === project.milestones.length}>
          <summary>Private tests: {summarise(part)}</summary>
          <Results
            news=""
            verdict={part}
            onstep={(test) =>
              onrun(failedTest(project, project.privateFrom! + test, results[test].failure!))}
          />
        </details>
      {/if}
    </section>
  {/if}
</div>
<h4>Diagram and files</h4>
<Exhibited files={work.files} given={givenIn(project)} />

<style>
  .project {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    align-items: start;
    gap: 0 1.5rem;
  }

  h4 {
    margin: 0.8rem 0 0.3rem;
  }

  blockquote {
    margin: 0.2rem 0 0.7rem;
    padding-left: 0.8rem;
    border-left: 3px solid var(--rule);
    font: 1rem/1.5 var(--serif);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  details {
    margin-top: 0.5rem;
  }
</style>
