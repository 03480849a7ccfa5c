<script lang="ts">
  import type { Marked } from './marked.ts';
  import { ADVICE_CAVEAT } from '#lib/notebook/exercises/verdict-text.ts';
  import Words from '#lib/notebook/exercises/Words.svelte';
  import { overviewOf } from './groups.ts';
  import type { Line } from './roll.ts';
  import type { Student } from './sheet.ts';
  import type { Visit } from './view.ts';

  interface Props {
    students: readonly (Student & Line)[];
    exercises: readonly Marked[];
    onopen: (visit: Visit) => void;
  }

  const { students, exercises, onopen }: Props = $props();
</script>

<div class="exercises">
  {#each exercises as exercise (exercise.id)}
    {const { passed, groups } = $derived(overviewOf(students, exercise))}
    <div>
      <h3>{exercise.title} <span class="aside">{passed} of {students.length} passed</span></h3>
      {#each groups as { name, advice, students: among } (name)}
        <details>
          <summary>
            <span class="line">
              <span class="name">{name}</span>
              <span class="bar" style:--share={among.length / students.length}></span>
              <strong>{among.length}</strong>
            </span>
          </summary>
          <div class="stack">
            {#if advice}<div>{ADVICE_CAVEAT}<Words text={advice} /></div>{/if}
            <div class="actions">
              {#each among as { key, name } (key)}
                <button
                  class="button"
                  onclick={() =>
                    onopen({ key, among: among.map((each) => each.key), exerciseId: exercise.id })}
                >
                  {name}
                </button>
              {/each}
            </div>
          </div>
        </details>
      {/each}
    </div>
  {/each}
</div>

<style>
  .exercises {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: 1.4rem 2.2rem;
    font-size: 0.875rem;
  }

  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.6rem;
    margin-bottom: 0.3rem;
    padding-bottom: 0.3rem;
    border-bottom: 1px solid var(--rule);
    font-size: 0.9375rem;
  }

  .aside {
    font-weight: 400;
    white-space: nowrap;
  }

  .line {
    display: inline-grid;
    grid-template-columns: minmax(0, 1fr) 4rem 1.7rem;
    align-items: baseline;
    gap: 0.4rem;
    width: calc(100% - 1.3rem);
  }

  .name::first-letter {
    text-transform: uppercase;
  }

  .bar {
    height: 0.55rem;
    border-radius: 0.15rem;
    background: linear-gradient(90deg, var(--danger) calc(var(--share) * 100%), var(--rule) 0);
  }

  strong {
    text-align: right;
  }

  .stack {
    padding: 0.3rem 0 0.7rem 1rem;
  }

  .button {
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
