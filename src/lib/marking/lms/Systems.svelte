<!-- The marks and feedback as Canvas and Moodle take them, and what was left out. -->
<script lang="ts">
  import { fullPoints } from '#lib/course/assignments/assignment.ts';
  import type { Desk } from '#lib/marking/desk.svelte.ts';
  import { writeFeedback } from '#lib/marking/feedback.ts';
  import { lacksPrivateTests } from '#lib/notebook/exercises/private-tests.ts';
  import { checkSize } from '#lib/progress/envelope.ts';
  import { writeZip } from '#lib/progress/zip.ts';
  import { counted } from '#lib/text/phrases.ts';
  import { download } from '#lib/ui/download.ts';
  import FileButton from '#lib/ui/FileButton.svelte';
  import { forCanvas } from './canvas.ts';
  import { forMoodle } from './moodle.ts';
  import type { Returned } from './returned.ts';
  import { readWorksheet } from './worksheet.ts';

  type System = 'Canvas' | 'Moodle';

  interface Outcome {
    readonly system: System;
    readonly error?: string;
    readonly returned?: Returned;
    readonly files?: readonly (readonly [name: string, content: Blob])[];
  }

  const { desk, named }: { desk: Desk; named: (what: string, ending: string) => string } = $props();

  const { assignment, exercises } = $derived(desk.batch);

  // What was saved says nothing of marks that have changed since.
  let outcome = $derived<Outcome | null>(
    (void [desk.lines, desk.worksheet, desk.namesPrivateTests], null),
  );

  function returnedTo(system: System): Returned {
    if (exercises.some(lacksPrivateTests)) {
      throw new Error('These marks leave out the private tests. Mark on the teachers’ site.');
    }
    const untested = desk.lines.filter(
      ({ grade, marks }) =>
        grade.given === null && marks.some(({ standing }) => standing === 'untested'),
    );
    if (untested.length > 0) {
      throw new Error(
        `Marking is not finished for ${counted(untested.length, 'student')}. Press Mark, or give their points by hand.`,
      );
    }
    if (!desk.lines.some(({ counted }) => counted.uploader?.system === system)) {
      throw new Error(
        `No file here came from ${system}. Add its zip of submissions: the names in it say whose each file is.`,
      );
    }
    if (system === 'Canvas') return forCanvas(desk.lines, desk.column, fullPoints(assignment));
    if (desk.worksheet) return forMoodle(desk.lines, desk.worksheet, fullPoints(assignment));
    throw new Error(
      'Add the grading worksheet first. In Moodle’s list of submissions, choose Download grading worksheet.',
    );
  }

  async function save(system: System): Promise<void> {
    try {
      const returned = returnedTo(system);
      const letters = returned.feedback.map(([path, line]): [string, string] => [
        path,
        writeFeedback(line, desk),
      ]);
      const prefix = system.toLowerCase();
      const files: [string, Blob][] = [];
      if (returned.marked > 0)
        files.push([
          named(`${prefix}-marks`, 'csv'),
          new Blob([returned.csv], { type: 'text/csv' }),
        ]);
      if (returned.marked > 0 && letters.length > 0)
        files.push([named(`${prefix}-feedback`, 'zip'), await writeZip(letters)]);
      for (const [name, content] of files) download(name, content, content.type);
      outcome = { system, returned, files };
    } catch (error) {
      outcome = { system, error: (error as Error).message };
    }
  }

  async function addWorksheet([file]: File[]): Promise<void> {
    try {
      checkSize(file.size);
      desk.worksheet = readWorksheet(new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      outcome = {
        system: 'Moodle',
        error: `${file.name} was not added. ${(error as Error).message}`,
      };
    }
  }
</script>

{#snippet report(system: System, advice: string)}
  {const {
    error,
    returned,
    files = [],
  }: Partial<Outcome> = $derived(outcome?.system === system ? outcome : {})}
  {#if error}<p class="alert" role="alert">{error}</p>{/if}
  <div class="stack report" aria-live="polite">
    {#if returned}
      <p>
        <strong>Marks: {returned.marked}. Feedback files: {returned.feedback.length}.</strong>
        {files.length > 0 ? advice : 'Nothing was saved.'}
      </p>
      {#if returned.remarks.length > 0}
        <ul>
          {#each returned.remarks as remark, at (at)}<li>{remark}</li>{/each}
        </ul>
      {/if}
      <!-- A browser may hold back the second of two downloads. -->
      {#each files as [name, content] (name)}
        <div>
          <button class="button quiet" onclick={() => download(name, content, content.type)}>
            {name}
          </button>
        </div>
      {/each}
    {/if}
  </div>
{/snippet}

<div class="stack">
  <h3>Canvas</h3>
  <label class="stack aside">
    The assignment’s name in Canvas
    <input class="field" bind:value={() => desk.column, (typed) => desk.nameColumn(typed)} />
  </label>
  <div><button class="button primary" onclick={() => save('Canvas')}>Save for Canvas</button></div>
  {@render report(
    'Canvas',
    'Import the CSV under Grades, and give the zip to Re-Upload Submissions.',
  )}
</div>

<div class="stack">
  <h3>Moodle</h3>
  <p class="aside">
    {#if desk.worksheet}
      {const { header, grade, maximum } = $derived(desk.worksheet)}
      Marks go in the worksheet’s “{header[grade]}”, out of {maximum}.
    {:else}
      The marks go into Moodle’s own grading worksheet.
    {/if}
  </p>
  <div>
    <FileButton label="{desk.worksheet ? 'Change' : 'Add'} the worksheet" onpick={addWorksheet} />
  </div>
  <div><button class="button primary" onclick={() => save('Moodle')}>Save for Moodle</button></div>
  {@render report(
    'Moodle',
    'Give the CSV to Upload grading worksheet, and the zip to Upload multiple feedback files.',
  )}
</div>

<style>
  .report {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  ul {
    padding-left: 1.1rem;
  }

  .quiet {
    white-space: normal;
    text-align: left;
    text-decoration: underline;
  }
</style>
