<!-- The milestones, one at a time. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { counted } from '#lib/text/phrases.ts';
  import Costs from './Costs.svelte';
  import type { ProjectDraft } from './draft.ts';
  import Markup from './Markup.svelte';
  import { labelOf } from './outcome.ts';
  import { baseCount, type Project } from './project.ts';

  interface Props {
    project: Project;
    draft: ProjectDraft;
    onreview: () => void;
  }

  const { project, draft, onreview }: Props = $props();

  const { milestones } = $derived(project);
  const base = $derived(baseCount(project));
  const { notes, opened, isChecked } = $derived(draft);
  const at = $derived(Math.min(notes.at, milestones.length - 1));
  const { name, title, task, hints, cost } = $derived(milestones[at]);
  const hintsShown = $derived(notes.hints[name] ?? 0);
  const passes = (count: number): boolean => isChecked && notes.reached >= count;

  function standingOf(index: number): string {
    if (index >= notes.reached) return '';
    return isChecked ? 'passes' : 'passed before your last change';
  }

  function startAtTop({ parentElement }: HTMLElement): void {
    void at;
    parentElement!.scrollTo(0, 0);
  }
</script>

<div class="task" {@attach startAtTop}>
  <nav aria-label="Milestones">
    {#each milestones as milestone, index (milestone.name)}
      {const standing = $derived(standingOf(index))}
      <button
        class={['button', standing && (isChecked ? 'passes' : 'passed')]}
        aria-current={index === at ? 'step' : null}
        aria-label="{labelOf(project, index)}{standing && `, ${standing}`}"
        title={standing}
        onclick={() => draft.save({ at: index })}
      >
        {index < base ? index + 1 : labelOf(project, index)}
        {standing && (isChecked ? '✓' : '(✓)')}
      </button>
    {/each}
  </nav>

  {#if at >= opened}
    <h2>A change of requirements</h2>
    {#if at === opened && passes(at)}
      <p>
        Your program works, so somebody wants it to do more. From the moment that you open their
        request, every line that you touch is counted. Do any tidying first.
      </p>
      <p>
        <button class="button primary" onclick={() => draft.openChange()}>Open the request</button>
        <button class="button" onclick={onreview}>Review my design</button>
      </p>
    {:else}
      <p>
        It arrives when {labelOf(project, at - 1).toLowerCase()} passes, with your code as it is now.
      </p>
    {/if}
  {:else}
    <h2>{title}</h2>
    {#if at >= base && passes(at + 1)}
      <Costs
        before={notes.before[at - base]}
        after={notes.before[at - base + 1] ?? draft.files}
        model={cost}
        whose="Yours"
      />
    {/if}
    {#if at === milestones.length - 1 && passes(at + 1)}
      <p class="end">
        {#if draft.unanswered > 0}
          Every test passes, and there {draft.unanswered > 1 ? 'are' : 'is'}
          {counted(draft.unanswered, 'question')} left to answer.
          <button class="button" onclick={onreview}>Justify my design</button>
        {:else}
          The project is done. You can <a href={resolve('/progress/#hand-in')}>hand it in</a>.
        {/if}
      </p>
    {/if}
    <Markup html={task} />
    <div aria-live="polite">
      {#each hints.slice(0, hintsShown) as html, index (index)}
        <div class="hint"><b>Hint {index + 1}</b><Markup {html} /></div>
      {/each}
    </div>
    {#if hints.length > 0}
      {const isSpent = $derived(hintsShown >= hints.length)}
      <button
        class="button"
        aria-disabled={isSpent}
        onclick={() => isSpent || draft.save({ hints: { ...notes.hints, [name]: hintsShown + 1 } })}
      >
        {isSpent ? 'No more hints' : `Hint ${hintsShown + 1} of ${hints.length}`}
      </button>
    {/if}
  {/if}
</div>

<style>
  .task {
    padding: 0.7rem 1rem 1rem;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  nav .button {
    min-width: 2.25rem;
    justify-content: center;
  }

  .passes {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .passed {
    color: var(--muted);
  }

  [aria-current] {
    border-color: var(--accent);
    box-shadow: inset 0 -3px var(--accent);
    font-weight: 700;
  }

  h2 {
    margin: 0.8rem 0 0.3rem;
    font: 600 1.2rem/1.3 var(--serif);
  }

  p {
    margin: 0.6rem 0;
    font: 1rem/1.55 var(--serif);
  }

  .end {
    padding: 0.5rem 0.8rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  .hint {
    margin-bottom: 0.6rem;
    padding-left: 0.8rem;
    border-left: 3px solid var(--rule);

    b {
      color: var(--muted);
    }
  }
</style>
