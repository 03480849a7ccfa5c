<script lang="ts">
  import type { Marked } from './marked.ts';
  import MarkLabel from './MarkLabel.svelte';
  import Notes from './Notes.svelte';
  import { isStudent, type Row, scoreOf, type Student } from './sheet.ts';
  import type { Visit } from './view.ts';

  interface Props {
    rows: readonly Row[];
    exercises: readonly Marked[];
    onopen: (visit: Visit) => void;
  }

  const { rows, exercises, onopen }: Props = $props();

  function open(student: Student, exerciseId?: string): void {
    onopen({ student, among: rows.filter(isStudent), exerciseId });
  }
</script>

<!-- The table scrolls, so the keyboard must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" role="group" aria-label="Table of results" tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">Hand-in</th>
        {#if exercises.length > 0}<th scope="col">Passed</th>{/if}
        <th scope="col">Notes</th>
        {#each exercises as { id, title } (id)}<th scope="col">{title}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row)}
        <tr>
          <th scope="row">
            {#if isStudent(row)}
              <button class="name" onclick={() => open(row)}>{row.handIn.name}</button>
            {:else}
              {row.handIn?.name}
            {/if}
            <span class="aside">{row.handIn?.studentId}</span>
            <span class={['path', row.handIn && 'aside brief']} title={row.path}>{row.path}</span>
          </th>
          {#if isStudent(row)}
            {const score = $derived(scoreOf(row))}
            <td class="score">{score === null ? '' : `${score} of ${row.marks.length}`}</td>
            <td>
              {#if row.notes.length > 0}
                <details>
                  <summary>{[...new Set(row.notes.map(({ label }) => label))].join(', ')}</summary>
                  <Notes notes={row.notes} />
                </details>
              {/if}
            </td>
            {#each row.marks as mark (mark.exercise.id)}
              <td>
                <button onclick={() => open(row, mark.exercise.id)}><MarkLabel {mark} /></button>
              </td>
            {/each}
          {:else}
            {#if exercises.length > 0}<td></td>{/if}
            <td colspan={exercises.length + 1}><Notes notes={row.notes} /></td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    max-height: 85vh;
    overflow: auto;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    scroll-padding: 4rem 0 0 min(17rem, 35vw);
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.8125rem;
  }

  th,
  td {
    padding: 0.3rem 0.6rem;
    text-align: left;
  }

  th,
  .score {
    font-weight: 600;
  }

  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    padding-block: 0.5rem;
    background: var(--sunken);
    line-height: 1.3;
    vertical-align: bottom;

    &:first-child {
      z-index: 2;
      left: 0;
    }
  }

  tbody :is(th, td) {
    border-top: 1px solid var(--rule);
    background: var(--panel);
  }

  tbody th {
    position: sticky;
    left: 0;
    width: 17rem;
    min-width: min(17rem, 35vw);
    max-width: min(17rem, 35vw);
    box-shadow: 1px 0 var(--rule);
    overflow-wrap: anywhere;
  }

  .aside {
    font-size: 0.75rem;
    font-weight: 400;
  }

  .path {
    display: block;
  }

  .brief {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .brief,
  .score,
  summary {
    white-space: nowrap;
  }

  summary {
    color: var(--now-ink);
    font-weight: 600;
  }

  details[open] {
    width: 16rem;
  }

  button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    text-align: left;
    cursor: pointer;
  }

  .name {
    margin-right: 0.2rem;
    text-decoration: underline;
  }
</style>
