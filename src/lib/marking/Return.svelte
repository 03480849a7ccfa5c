<!-- Every file that marking writes. -->
<script lang="ts">
  import { writeZip } from '#lib/progress/zip.ts';
  import { download, fileNamePart } from '#lib/ui/download.ts';
  import { cellsOf, pointCells, writeCsv } from './csv.ts';
  import type { Desk } from './desk.svelte.ts';
  import { feedbackFiles } from './feedback.ts';
  import { writeMarking } from './marking-file.ts';
  import Systems from './lms/Systems.svelte';

  const { desk }: { desk: Desk } = $props();
  const { assignment, exercises, rows } = $derived(desk.batch);

  // Where the decimal mark is a comma, Excel expects semicolons between cells.
  let separator = $state<',' | ';'>((0.5).toLocaleString().includes(',') ? ';' : ',');

  const named = (what: string, ending: string): string =>
    `faceup-${what}${assignment.id && `-${fileNamePart(assignment.id)}`}.${ending}`;

  function saveCsv(): void {
    download('faceup-marks.csv', writeCsv(cellsOf(rows, exercises), separator), 'text/csv');
  }

  function savePoints(): void {
    download(
      named('points', 'csv'),
      writeCsv(pointCells(desk.lines, assignment), separator),
      'text/csv',
    );
  }

  async function saveFeedback(): Promise<void> {
    const zip = await writeZip(
      feedbackFiles(
        desk.lines.filter(({ name }) => name),
        desk,
      ),
    );
    download('faceup-feedback.zip', zip, zip.type);
  }

  function saveMarking(): void {
    download(named('marking', 'json'), writeMarking(desk.work), 'application/json');
    desk.noteSaved();
  }
</script>

{#if exercises.some(({ privateFrom, tests }) => (privateFrom ?? Infinity) < tests.length)}
  <label>
    <input type="checkbox" bind:checked={desk.namesPrivateTests} />
    Show the private tests in feedback.
    <span class="aside">Otherwise students are told only how many passed.</span>
  </label>
{/if}
<div class="ways">
  <Systems {desk} {named} />
  <div class="stack">
    <h3>For yourself</h3>
    <div class="actions">
      <button class="button" onclick={saveMarking}>Save marking</button>
      <span class="aside">{desk.isSaved ? 'Saved.' : 'To open again later.'}</span>
    </div>
    <div class="actions">
      <button class="button" onclick={saveFeedback}>Save all feedback</button>
    </div>
    <div class="actions">
      <button class="button" onclick={savePoints}>Save points</button>
      <span class="aside">A row a student, with your changes.</span>
    </div>
    <div class="actions">
      <button class="button" onclick={saveCsv}>Save CSV</button>
      <span class="aside">A row a file, by the tests alone.</span>
    </div>
    <div class="actions">
      <select class="field" aria-label="CSV separator" bind:value={separator}>
        <option value=",">Both with commas</option>
        <option value=";">Both with semicolons</option>
      </select>
    </div>
  </div>
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1.2rem 2rem;
  }
</style>
