<script lang="ts">
  import { describePart } from './feedback.ts';
  import type { Change, Graded } from './points.ts';
  import PointsField from './PointsField.svelte';

  interface Props {
    line: Graded;
    change: Change;
    onchange: (change: Change) => void;
  }

  const { line, change, onchange }: Props = $props();
  const { grade, marks } = $derived(line);
</script>

<div class="form">
  <div class="points" role="group" aria-label="Points">
    {#each marks as mark (mark.exercise.id)}
      {const { id, title } = $derived(mark.exercise)}
      <PointsField
        label={title}
        points={grade.parts[id]}
        changed={change.points?.[id]}
        remark={describePart(mark, grade.parts[id])}
        onchange={(points) => onchange({ points: { ...change.points, [id]: points } })}
      />
    {/each}
    <PointsField
      label="Total"
      points={grade}
      changed={change.total}
      onchange={(total) => onchange({ total })}
    />
  </div>
  <label class="comment">
    Comment for the student
    <textarea
      class="field"
      rows="3"
      bind:value={() => grade.comment, (comment) => onchange({ comment })}></textarea>
  </label>
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: 0.6rem 1.2rem;
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .points {
    display: grid;
    grid-template-columns: fit-content(40%) max-content minmax(0, 1fr);
    align-content: start;
    align-items: baseline;
    gap: 0.25rem 0.5rem;

    :global(label:last-of-type) {
      font-weight: 600;
    }
  }

  .comment {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.2rem;
    font-weight: 600;
  }

  textarea {
    width: 100%;
    padding-block: 0.4rem;
    font: 400 0.875rem/1.5 var(--sans);
    resize: vertical;
  }
</style>
