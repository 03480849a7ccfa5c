<!-- The tests of the first milestone that fails, or else of the one that was checked. -->
<script lang="ts">
  import Homework from '#lib/notebook/exercises/Homework.svelte';
  import Results from '#lib/notebook/exercises/Results.svelte';
  import { summarise } from '#lib/notebook/exercises/verdict-text.ts';
  import type { Failure } from '#lib/notebook/harness/test-report.ts';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';
  import type { Checks } from './checks.svelte.ts';
  import type { ProjectDraft } from './draft.ts';
  import { labelOf, verdictOn } from './outcome.ts';
  import { baseCount, type Project } from './project.ts';

  interface Props {
    project: Project;
    draft: ProjectDraft;
    checks: Checks;
    onstep: (test: number, failure: Failure) => void;
    onnext: (pane: 'task' | 'design') => void;
  }

  const { project, draft, checks, onstep, onnext }: Props = $props();

  const { last } = $derived(checks);
  const shown = $derived(last ? (last.verdict.passed ? last.at : last.verdict.reached) : 0);
  const verdict = $derived(last ? verdictOn(project, last.verdict, shown) : undefined);
  const news = $derived.by(() => {
    if (checks.isRunning) return 'Checking…';
    if (!verdict) return '';
    const about = verdict.problem ? '' : `${labelOf(project, shown)}: `;
    const stale = checks.isFresh ? '' : ' That was before your last change.';
    return about + summarise(verdict) + stale;
  });
  const goesOn = $derived(verdict?.passed && checks.isFresh && draft.notes.at === shown);

  function step(test: number): void {
    onstep(project.milestones[shown].from + test, verdict!.results[test].failure!);
  }
</script>

{#if checks.trouble}<RetryAlert message={checks.trouble} onretry={() => checks.check()} />{/if}
{#if !news}<p class="pane-hint">
    Press Check to test the milestone on show, and those before it.
  </p>{/if}
<div class="outcome">
  {#if goesOn && !checks.isRunning}
    <div class="next">
      {#if shown + 1 === baseCount(project)}
        <button class="button primary" onclick={() => onnext('design')}>Review my design</button>
      {:else if shown + 1 < baseCount(project)}
        <button
          class="button primary"
          onclick={() => (draft.save({ at: shown + 1 }), onnext('task'))}
        >
          Next milestone
        </button>
      {:else}
        <button class="button primary" onclick={() => onnext('task')}>See what it took</button>
      {/if}
    </div>
  {/if}
  <Results {news} {verdict} onstep={step} />
  <Homework of={project} lacksSolution={!project.model} />
</div>

<style>
  .next {
    float: right;
    margin: 0.4rem 0.6rem 0;
  }

  .outcome :global(ul) {
    clear: both;
  }
</style>
