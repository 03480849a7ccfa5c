<script lang="ts">
  import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
  import { describeTime } from '#lib/ui/dates.ts';
  import { download } from '#lib/ui/download.ts';
  import { cellsOf, writeCsv } from './csv.ts';
  import { feedbackFiles } from './feedback.ts';
  import MarkLabel from './MarkLabel.svelte';
  import { isStudent, type Row, scoreOf, type Student } from './sheet.ts';
  import { writeZip } from './zip.ts';

  interface Props {
    rows: readonly Row[];
    exercises: readonly Exercise[];
    onopen: (student: Student, exerciseId?: string) => void;
  }

  const { rows, exercises, onopen }: Props = $props();

  // Where the decimal mark is a comma, Excel expects semicolons between cells.
  let separator = $state<',' | ';'>((0.5).toLocaleString().includes(',') ? ';' : ',');
  let onlyNoted = $state(false);
  const noted = $derived(rows.filter(({ notes }) => notes.length > 0));

  function saveCsv(): void {
    download('faceup-marks.csv', writeCsv(cellsOf(rows, exercises), separator), 'text/csv');
  }

  async function saveFeedback(): Promise<void> {
    const zip = await writeZip(feedbackFiles(rows.filter(isStudent)));
    download('faceup-feedback.zip', zip, zip.type);
  }
</script>

<div class="actions">
  {#if exercises.length > 0}
    <button class="button" onclick={saveCsv}>Save CSV</button>
    <select class="field" aria-label="CSV separator" bind:value={separator}>
      <option value=",">with commas</option>
      <option value=";">with semicolons</option>
    </select>
    <button class="button" onclick={saveFeedback}>Save all feedback</button>
  {/if}
  <label>
    <input type="checkbox" bind:checked={onlyNoted} /> Only rows with notes ({noted.length})
  </label>
</div>

<!-- The table scrolls, so the keyboard must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" role="group" aria-label="Table of results" tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">Hand-in</th>
        {#if exercises.length > 0}<th scope="col">Passed</th>{/if}
        {#each exercises as { id, title } (id)}<th scope="col">{title}</th>{/each}
        <th scope="col">Notes</th>
      </tr>
    </thead>
    <tbody>
      {#each onlyNoted ? noted : rows as row, index (index)}
        {const score = $derived(scoreOf(row))}
        <tr>
          <th scope="row">
            {#if isStudent(row)}
              <button class="name" onclick={() => onopen(row)}>{row.handIn.name}</button>
            {:else}
              {row.handIn?.name}
            {/if}
            {#if row.handIn}
              <span class="aside">{row.handIn.studentId} {describeTime(row.handIn.savedAt)}</span>
            {/if}
            <span class="aside">{row.path}</span>
          </th>
          {#if isStudent(row)}
            <td class="score">{score === null ? '' : `${score} of ${row.marks.length}`}</td>
            {#each row.marks as mark (mark.exercise.id)}
              <td>
                <button onclick={() => onopen(row, mark.exercise.id)}><MarkLabel {mark} /></button>
              </td>
            {/each}
          {/if}
          <td
            class="notes"
            colspan={isStudent(row) || !exercises.length ? 1 : exercises.length + 2}
          >
            {#each row.notes as note (note)}
              <p><strong>{note.label}.</strong> {note.text}</p>
            {/each}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    max-height: 80vh;
    overflow: auto;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.8125rem;
  }

  th,
  td {
    padding: 0.45rem 0.6rem;
    text-align: left;
    vertical-align: baseline;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--sunken);
    font-weight: 600;
    vertical-align: bottom;
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }

  tbody th,
  .notes {
    min-width: 12rem;
    max-width: 18rem;
    overflow-wrap: anywhere;
  }

  th,
  .score,
  strong {
    font-weight: 600;
  }

  .aside {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }

  .score {
    white-space: nowrap;
  }

  table button {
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
    text-decoration: underline;
  }
</style>
