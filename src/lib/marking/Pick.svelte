<!-- An assignment, or any exercises, and the button that marks them. -->
<script lang="ts">
  import assignments from 'virtual:course/assignments';
  import { isForTeachers } from 'virtual:course/site';
  import { fullPoints } from '#lib/course/assignments/assignment.ts';
  import { counted } from '#lib/text/phrases.ts';
  import { describeTime } from '#lib/ui/dates.ts';
  import Choices from './Choices.svelte';
  import { type Desk, groups } from './desk.svelte.ts';

  const { desk }: { desk: Desk } = $props();

  const { batch, wanted } = $derived(desk);
  const chosen = $derived(wanted.items.map(({ id }) => id));
  const canMark = $derived(!batch.activity && batch.received.length > 0 && chosen.length > 0);

  function remark(id: string): string {
    const count = batch.answered.filter((each) => each === id).length;
    return count > 0 ? `${count} answered` : '';
  }
</script>

{#if assignments.length > 0}
  <label class="actions">
    Assignment
    <select class="field" bind:value={() => wanted.id, (id) => (desk.pickedAssignment = id)}>
      <option value="">None: tick the exercises</option>
      {#each assignments as { id, title } (id)}<option value={id}>{title}</option>{/each}
    </select>
  </label>
{/if}
{#if wanted.id}
  <ul>
    {#each wanted.items as { id, title, points, hasPrivateTests } (id)}
      {const facts = $derived([
        counted(points, 'point'),
        hasPrivateTests && 'private tests',
        remark(id),
      ])}
      <li>{title} <span class="aside">{facts.filter(Boolean).join(' · ')}</span></li>
    {/each}
  </ul>
  <p>
    {counted(fullPoints(wanted), 'point')} in all.
    {wanted.due === undefined ? '' : `Due ${describeTime(wanted.due)}.`}
  </p>
  {#if !isForTeachers && wanted.items.some(({ hasPrivateTests }) => hasPrivateTests)}
    <p class="alert" role="alert">
      This is the students’ site, which lacks this assignment’s private tests. Mark on the teachers’
      site, from <code>faceup build --teachers</code>.
    </p>
  {/if}
{:else}
  <Choices {groups} {chosen} {remark} onpick={(ids) => (desk.pickedExercises = ids)}>
    <button class="button" onclick={() => (desk.pickedExercises = null)}>Those answered</button>
  </Choices>
{/if}
<div class="actions">
  <button
    class="button primary"
    aria-disabled={!canMark}
    onclick={() => canMark && batch.mark(wanted)}
  >
    Mark
  </button>
  <span class="aside">Files: {batch.received.length}. Exercises: {chosen.length}.</span>
</div>

<style>
  label {
    font-weight: 600;
  }

  select {
    max-width: 100%;
  }

  ul {
    padding-left: 1.2rem;
  }

  li .aside {
    margin-left: 0.3rem;
  }
</style>
