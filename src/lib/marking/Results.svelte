<script lang="ts">
  import type { Marked } from './marked.ts';
  import { download } from '#lib/ui/download.ts';
  import { cellsOf, writeCsv } from './csv.ts';
  import { feedbackFiles } from './feedback.ts';
  import { isStudent, type Row } from './sheet.ts';
  import Table from './Table.svelte';
  import { describeClass, rowsInView, type View, type Visit } from './view.ts';
  import { writeZip } from '#lib/progress/zip.ts';

  interface Props {
    rows: readonly Row[];
    exercises: readonly Marked[];
    onopen: (visit: Visit) => void;
  }

  const { rows, exercises, onopen }: Props = $props();

  // Where the decimal mark is a comma, Excel expects semicolons between cells.
  let separator = $state<',' | ';'>((0.5).toLocaleString().includes(',') ? ';' : ',');
  const view = $state<View>({ search: '', order: 'name', onlyNoted: false });
  const shown = $derived(rowsInView(rows, view));
  const noted = $derived(rows.filter(({ notes }) => notes.length > 0).length);

  function saveCsv(): void {
    download('faceup-marks.csv', writeCsv(cellsOf(rows, exercises), separator), 'text/csv');
  }

  async function saveFeedback(): Promise<void> {
    const zip = await writeZip(feedbackFiles(rows.filter(isStudent)));
    download('faceup-feedback.zip', zip, zip.type);
  }
</script>

<p>{describeClass(rows)}</p>
<div class="actions bar">
  <div class="actions">
    <input
      class="field"
      type="search"
      aria-label="Find a name, ID or file"
      placeholder="Find a name, ID or file"
      bind:value={view.search}
    />
    <select class="field" aria-label="Order" bind:value={view.order}>
      <option value="name">By name</option>
      <option value="lowest">Lowest first</option>
      <option value="highest">Highest first</option>
    </select>
    <label><input type="checkbox" bind:checked={view.onlyNoted} /> Only with notes ({noted})</label>
  </div>
  {#if exercises.length > 0}
    <div class="actions">
      <button class="button primary" onclick={saveCsv}>Save CSV</button>
      <select class="field" aria-label="CSV separator" bind:value={separator}>
        <option value=",">with commas</option>
        <option value=";">with semicolons</option>
      </select>
      <button class="button" onclick={saveFeedback}>Save all feedback</button>
    </div>
  {/if}
</div>
{#if exercises.length > 0}
  <p class="aside">Press a name or a result for its feedback. A wide table scrolls sideways.</p>
{/if}
{#if shown.length > 0}<Table rows={shown} {exercises} {onopen} />{/if}
<p class="aside" role="status">
  {shown.length < rows.length ? `Rows shown: ${shown.length} of ${rows.length}.` : ''}
</p>

<style>
  .bar {
    justify-content: space-between;
  }

  label {
    font-size: 0.8125rem;
  }
</style>
