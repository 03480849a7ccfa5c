<script lang="ts">
  import { download } from '#lib/ui/download.ts';
  import AnswerFeedback from './AnswerFeedback.svelte';
  import { describeScore, feedbackName, writeFeedback } from './feedback.ts';
  import type { Student } from './sheet.ts';

  interface Props {
    student: Student;
    /** The exercise to open at. By default, all that failed are open. */
    exerciseId?: string;
    onclose: () => void;
  }

  const { student, exerciseId, onclose }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());

  const save = (): void => download(feedbackName(student), writeFeedback(student), 'text/plain');
</script>

<dialog bind:this={dialog} aria-labelledby="feedback" {onclose}>
  <div class="stack">
    <div class="actions">
      <h2 id="feedback">Feedback for {student.handIn.name}</h2>
      <button class="button" onclick={save}>Save feedback</button>
      <button class="button" onclick={() => dialog.close()}>Close</button>
    </div>
    <p>{describeScore(student)}</p>
    {#each student.notes as note (note)}
      <p class="aside"><strong>{note.label}.</strong> {note.text}</p>
    {/each}
    {#each student.marks as mark (mark.exercise.id)}
      {const hasFailed = $derived(mark.verdict?.passed === false)}
      <AnswerFeedback {mark} open={exerciseId ? mark.exercise.id === exerciseId : hasFailed} />
    {/each}
  </div>
</dialog>

<style>
  dialog {
    width: var(--figure-width);
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 2rem);
    margin-top: 1rem;
    padding: clamp(0.7rem, 3vw, 1.4rem);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--ink);
    overscroll-behavior: contain;

    &::backdrop {
      background: #0008;
    }
  }

  h2 {
    flex: 1 1 16rem;
    margin: 0;
    font: 600 1.3rem/1.25 var(--serif);
    overflow-wrap: anywhere;
  }
</style>
