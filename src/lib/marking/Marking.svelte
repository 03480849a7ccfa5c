<script lang="ts">
  import { onDestroy } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import Section from '#lib/ui/Section.svelte';
  import ToolPage from '#lib/ui/ToolPage.svelte';
  import Activity from './Activity.svelte';
  import AddFiles from './AddFiles.svelte';
  import { Desk } from './desk.svelte.ts';
  import Feedback from './Feedback.svelte';
  import Misread from './Misread.svelte';
  import Mistakes from './Mistakes.svelte';
  import OpenMarking from './OpenMarking.svelte';
  import Pick from './Pick.svelte';
  import Results from './Results.svelte';
  import Return from './Return.svelte';
  import { isStudent } from './sheet.ts';
  import type { Visit } from './view.ts';

  const desk = new Desk();
  const { batch } = desk;
  onDestroy(() => batch.cancel());

  let visit = $state.raw<Visit | null>(null);

  const students = $derived(desk.lines.filter(isStudent));
  const isMarked = $derived(batch.exercises.length > 0);
  const isStale = $derived(
    isMarked && JSON.stringify(batch.assignment) !== JSON.stringify(desk.wanted),
  );

  /** A dialog gives the focus back to the row that opened it, which Next may have left far behind. */
  function turnTo(next: Visit | null): void {
    const row = `[data-student="${CSS.escape(visit!.key)}"]`;
    const isLeftBehind = document.activeElement?.closest(
      `tr:has([data-student]):not(:has(${row}))`,
    );
    if (!next && isLeftBehind) document.querySelector<HTMLElement>(row)?.focus();
    visit = next;
  }

  beforeNavigate(({ willUnload, from, to, cancel }) => {
    if (!isMarked || desk.isSaved || to?.url.pathname === from?.url.pathname) return;
    // For a page that is being unloaded, the browser asks in its own words.
    if (willUnload || !confirm('Leave this page? Your marking has not been saved.')) cancel();
  });
</script>

<ToolPage title="Mark hand-ins" width="76rem">
  <p>
    Students save a hand-in on their <a href={resolve('/progress/')}>progress page</a>. Here every
    answer is tested again, and any score written in a file is ignored.
    <strong>Nothing leaves this browser</strong>, and only what you save is kept.
  </p>
  <p>
    <strong>This is for homework, not for exams.</strong> The name and time in a file are the student’s
    word, and nothing shows who wrote the code.
  </p>

  <Section id="add" title="1. Add the hand-ins">
    <AddFiles {desk} />
    <Activity {batch} name="reading" />
    {#if desk.worksheet}
      <p>Moodle’s grading worksheet is here. Students in it: {desk.worksheet.rows.length}.</p>
    {/if}
    <Misread {batch} />
    <OpenMarking {desk} />
  </Section>

  <Section id="choose" title="2. Pick what counts">
    <Pick {desk} />
    <Activity {batch} name="marking" />
  </Section>

  {#if desk.lines.length > 0}
    <Section id="results" title="3. Results">
      {#if isStale}
        <p role="status">Your pick has changed. Press Mark to bring these up to date.</p>
      {/if}
      <Results lines={desk.lines} exercises={batch.exercises} onopen={(next) => (visit = next)} />
    </Section>
  {/if}

  {#if isMarked}
    <Section id="return" title="4. Save the marks">
      {#if isStale}<p>Press Mark first: the results are not of your present pick.</p>{:else}<Return
          {desk}
        />{/if}
    </Section>
  {/if}

  {#if students.length > 0}
    <Section id="mistakes" title="The class, by mistake">
      <Mistakes {students} exercises={batch.exercises} onopen={(next) => (visit = next)} />
    </Section>
  {/if}

  {#if visit}
    <Feedback {desk} {visit} onchange={turnTo} />
  {/if}
</ToolPage>
