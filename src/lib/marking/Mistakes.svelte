<script lang="ts">
  import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
  import Words from '#lib/notebook/exercises/Words.svelte';
  import { overviewOf } from './groups.ts';
  import type { Student } from './sheet.ts';

  interface Props {
    students: readonly Student[];
    exercises: readonly Exercise[];
    onopen: (student: Student, exerciseId: string) => void;
  }

  const { students, exercises, onopen }: Props = $props();
</script>

{#each exercises as exercise (exercise.id)}
  {const { passed, groups } = $derived(overviewOf(students, exercise))}
  <div class="exercise">
    <h3>{exercise.title} <span class="aside">{passed} of {students.length} passed</span></h3>
    {#each groups as group (group.name)}
      <details>
        <summary>
          <span class="bar" style:--share={group.students.length / students.length}></span>
          <strong>{group.students.length}</strong>
          {group.name}
        </summary>
        <div class="stack">
          {#if group.advice}<div class="advice"><Words text={group.advice} /></div>{/if}
          <div class="actions">
            {#each group.students as student (student)}
              <button class="button" onclick={() => onopen(student, exercise.id)}>
                {student.handIn.name}
              </button>
            {/each}
          </div>
        </div>
      </details>
    {/each}
  </div>
{/each}

<style>
  .exercise {
    padding-top: 0.7rem;
    border-top: 1px solid var(--rule);
  }

  .aside {
    margin-left: 0.4rem;
    font-weight: 400;
  }

  .bar {
    display: inline-block;
    width: min(8rem, 15vw);
    height: 0.6rem;
    margin-inline: 0.3rem;
    border-radius: 0.15rem;
    background: linear-gradient(90deg, var(--danger) calc(var(--share) * 100%), var(--rule) 0);
  }

  .advice {
    max-width: var(--prose-width);
  }

  .stack {
    padding: 0.3rem 0 0.7rem 1rem;
  }

  .button {
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
