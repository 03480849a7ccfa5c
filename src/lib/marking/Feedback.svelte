<script lang="ts">
  import { describeTime } from '#lib/ui/dates.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { download } from '#lib/ui/download.ts';
  import AnswerFeedback from './AnswerFeedback.svelte';
  import { describeScore, feedbackName, writeFeedback } from './feedback.ts';
  import Notes from './Notes.svelte';
  import type { Visit } from './view.ts';

  const { visit, onchange }: { visit: Visit; onchange: (visit: Visit | null) => void } = $props();
  const { student, among, exerciseId } = $derived(visit);
  const { name, studentId, savedAt } = $derived(student.handIn);
  const position = $derived(among.indexOf(student));

  const save = (): void => download(feedbackName(student), writeFeedback(student), 'text/plain');
</script>

{#snippet move(label: string, by: number)}
  {const other = $derived(among[position + by])}
  <button
    class="button"
    aria-disabled={!other}
    onclick={() => other && onchange({ ...visit, student: other })}
  >
    {label}
  </button>
{/snippet}

<Dialog title="Feedback for {name}" wide onclose={() => onchange(null)}>
  <div class="stack">
    <div class="actions">
      {@render move('Previous', -1)}
      {@render move('Next', 1)}
      <span class="aside" role="status">
        <span class="visually-hidden">{name},</span>
        {position + 1} of {among.length}
      </span>
      <button class="button save" onclick={save}>Save feedback</button>
    </div>
    <p class="aside facts">
      {[studentId, `Saved ${describeTime(savedAt)}`, student.path].filter(Boolean).join(' · ')}
    </p>
    <p>{describeScore(student)}</p>
    <Notes notes={student.notes} />
    {#each student.marks as mark (mark)}
      {const hasFailed = $derived(mark.verdict?.passed === false)}
      <AnswerFeedback {mark} open={exerciseId ? mark.exercise.id === exerciseId : hasFailed} />
    {/each}
  </div>
</Dialog>

<style>
  .save {
    margin-left: auto;
  }

  .facts {
    overflow-wrap: anywhere;
  }
</style>
