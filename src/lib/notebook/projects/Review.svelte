<!-- Advice on the learner's design, their own account of it, and the model to compare it with. -->
<script lang="ts">
  import type { SourcePlace } from '#lib/diagrams/classes/model.ts';
  import Words from '#lib/notebook/exercises/Words.svelte';
  import Deferred from '#lib/ui/Deferred.svelte';
  import Dialog from '#lib/ui/Dialog.svelte';
  import type { Advice } from './advice/advise.ts';
  import AdviceList from './AdviceList.svelte';
  import type { Checks } from './checks.svelte.ts';
  import type { ProjectDraft } from './draft.ts';
  import Exhibited from './Exhibited.svelte';
  import { baseCount, givenIn, type Project } from './project.ts';
  import { reviewOf } from './runs.ts';

  interface Props {
    project: Project;
    draft: ProjectDraft;
    checks: Checks;
    oncheck: () => void;
    online: (place: SourcePlace) => void;
    onstep: (advice: Advice) => void;
    ontask: () => void;
  }

  const { project, draft, checks, oncheck, online, onstep, ontask }: Props = $props();

  const id = $props.id();
  let showsModel = $state(false);
  let isAsked = $state(false);

  const base = $derived(baseCount(project));
  const works = $derived(draft.notes.reached >= base);
  const advice = $derived(checks.last?.verdict.advice);
  const hasRequest = $derived(works && draft.opened === base && base < project.milestones.length);
</script>

<div class="review">
  <h2>Advice</h2>
  <div aria-live="polite">
    {#if !advice && !works}
      <p>Half a design cannot be judged, so advice comes once milestone {base} passes.</p>
    {:else if !advice || !checks.isFresh}
      <p>
        {advice ? 'Your code has changed since this was written.' : 'Advice comes with each check.'}
        <button class="button" onclick={oncheck}>Check again</button>
      </p>
    {:else if advice.length === 0}
      <p>There is none. The review looked for the usual signs of these, and may miss others:</p>
      <ul>
        {#each project.rules as { title } (title)}<li>{title}</li>{/each}
      </ul>
    {:else}
      <p>No test depends on this. Mend it, or say below why your way is better.</p>
    {/if}
  </div>
  {#if advice}<AdviceList {advice} isStale={!checks.isFresh} {online} {onstep} />{/if}

  <h2>Your justification</h2>
  <p>A few sentences for each. They go into your hand-in, with your files and your diagram.</p>
  {#each project.questions as question, at (question)}
    <div class="question" id="{id}-{at}"><Words text={question} /></div>
    <textarea
      class="field"
      rows="4"
      aria-labelledby="{id}-{at}"
      bind:value={() => draft.answerTo(question), (typed) => draft.answer(question, typed)}
    ></textarea>
  {/each}

  {#if works}
    <p>
      {#if hasRequest}
        <button class="button primary" onclick={() => (draft.save({ at: base }), ontask())}>
          Go on to the change
        </button>
      {/if}
      {#if project.model}
        <button class="button" onclick={() => (showsModel = true)}>Compare with our design</button>
      {/if}
      {#if advice && checks.isFresh}
        <button class="button" onclick={() => (isAsked = true)}>Ask me about my code</button>
      {/if}
    </p>
  {/if}
</div>

{#if isAsked}
  <Dialog title="Be the computer" wide onclose={() => (isAsked = false)}>
    <Deferred load={() => import('#lib/notebook/questions/OwnQuiz.svelte')} what="The question">
      {#snippet children(OwnQuiz)}
        <OwnQuiz program={reviewOf(project, draft.files)} own={Object.keys(draft.files)} />
      {/snippet}
    </Deferred>
  </Dialog>
{/if}

{#if showsModel && project.model}
  <Dialog title="One good design, of many" wide onclose={() => (showsModel = false)}>
    <Exhibited files={project.model} given={givenIn(project)} />
  </Dialog>
{/if}

<style>
  .review {
    padding: 0 1rem 0.5rem;
    font-size: 0.875rem;
  }

  h2 {
    margin: 0.9rem 0 0.3rem;
    font: 600 1.2rem/1.3 var(--serif);
  }

  p,
  ul {
    margin: 0.4rem 0;
    font: inherit;
  }

  .question {
    margin: 0.7rem 0 0.25rem;
    font: 1rem/1.5 var(--serif);
  }

  textarea {
    width: 100%;
    padding-block: 0.4rem;
    font: inherit;
    resize: vertical;
  }
</style>
