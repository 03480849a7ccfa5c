<script lang="ts">
  import { describeTime } from '#lib/ui/dates.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { download } from '#lib/ui/download.ts';
  import AnswerFeedback from './AnswerFeedback.svelte';
  import AttemptChoice from './AttemptChoice.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { feedbackName, writeFeedback } from './feedback.ts';
  import GradeForm from './GradeForm.svelte';
  import Notes from './Notes.svelte';
  import { identityOf, pathShown } from './roll.ts';
  import type { Visit } from './view.ts';

  interface Props {
    desk: Desk;
    visit: Visit;
    onchange: (visit: Visit | null) => void;
  }

  const { desk, visit, onchange }: Props = $props();

  const among = $derived(visit.among.filter((key) => desk.lines.some((line) => line.key === key)));
  const position = $derived(among.indexOf(visit.key));
  const line = $derived(desk.lines.find(({ key }) => key === visit.key));
</script>

{#snippet move(label: string, by: number)}
  {const key = $derived(among[position + by])}
  <button class="button" aria-disabled={!key} onclick={() => key && onchange({ ...visit, key })}>
    {label}
  </button>
{/snippet}

{#if line}
  {const saved = $derived(line.handIn && `Saved ${describeTime(line.handIn.savedAt)}`)}
  <Dialog title="Feedback for {line.name}" wide onclose={() => onchange(null)}>
    <div class="stack">
      <div class="actions">
        {@render move('Previous', -1)}
        {@render move('Next', 1)}
        <span class="aside" role="status">
          <span class="visually-hidden">{line.name},</span>
          {position + 1} of {among.length}
        </span>
        <button
          class="button save"
          onclick={() => download(feedbackName(line), writeFeedback(line, desk), 'text/plain')}
        >
          Save feedback
        </button>
      </div>
      <p class="aside facts">
        {[identityOf(line), saved, pathShown(line, line)].filter(Boolean).join(' · ')}
      </p>
      <AttemptChoice {desk} {line} onregroup={() => onchange(null)} />
      {#key line.key + line.counted.id}
        <GradeForm
          {line}
          change={desk.changeOf(line)}
          onchange={(next) => desk.change(line, next)}
        />
        <Notes notes={line.notes} />
        {#each line.marks as mark (mark.exercise.id)}
          {const isOpen = $derived(
            visit.exerciseId
              ? mark.exercise.id === visit.exerciseId
              : mark.verdict?.passed === false,
          )}
          <AnswerFeedback {mark} open={isOpen} />
        {/each}
      {/key}
    </div>
  </Dialog>
{/if}

<style>
  .save {
    margin-left: auto;
  }

  .facts {
    overflow-wrap: anywhere;
  }
</style>
