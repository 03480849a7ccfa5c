<script lang="ts">
  import { onDestroy } from 'svelte';
  import { resolve } from '$app/paths';
  import Section from '#lib/ui/Section.svelte';
  import ToolPage from '#lib/ui/ToolPage.svelte';
  import Activity from './Activity.svelte';
  import AddFiles from './AddFiles.svelte';
  import { Batch } from './batch.svelte.ts';
  import { answered } from './choices.ts';
  import Choices from './Choices.svelte';
  import Feedback from './Feedback.svelte';
  import Mistakes from './Mistakes.svelte';
  import Results from './Results.svelte';
  import { isStudent, type Student } from './sheet.ts';

  const batch = new Batch();
  onDestroy(() => batch.cancel());

  let picked = $state.raw<readonly string[] | null>(null);
  let opened = $state.raw<{ student: Student; exerciseId?: string } | null>(null);

  const counts = $derived(answered(batch.received));
  const chosen = $derived(
    [...counts.keys()].filter((id) => picked?.includes(id) ?? counts.get(id)),
  );
  const students = $derived(batch.rows.filter(isStudent));
  const canMark = $derived(!batch.activity && batch.received.length > 0 && chosen.length > 0);

  const open = (student: Student, exerciseId?: string): void => {
    opened = { student, exerciseId };
  };
</script>

<ToolPage title="Mark hand-ins" width="68rem">
  <p>
    Students save a hand-in on their <a href={resolve('/progress/')}>progress page</a>. Here every
    answer is tested again, apart from the others, and any score written in a file is ignored.
    <strong>Nothing leaves this browser</strong>, and nothing is kept once you leave the page.
  </p>
  <p>
    <strong>This is for homework, not for exams.</strong> Whatever ships to a browser can be read, the
    tests and solutions included, and the name and time in a file are the student’s word.
  </p>

  <Section id="add" title="1. Add the hand-ins">
    <AddFiles {batch} />
    <Activity {batch} name="reading" />
  </Section>

  <Section id="choose" title="2. Pick the exercises that count">
    <Choices {counts} {chosen} onpick={(ids) => (picked = ids)} />
    <div class="actions">
      <button
        class="button primary"
        aria-disabled={!canMark}
        onclick={() => canMark && batch.mark(chosen)}
      >
        Mark
      </button>
      <span class="aside">Files: {batch.received.length}. Exercises: {chosen.length}.</span>
    </div>
    <Activity {batch} name="marking" />
  </Section>

  {#if batch.rows.length > 0}
    <Section id="results" title="3. Results">
      {#if batch.exercises.length > 0 && `${batch.exercises.map(({ id }) => id)}` !== `${chosen}`}
        <p role="status">
          Your pick of exercises has changed. Press Mark to bring these up to date.
        </p>
      {/if}
      <Results rows={batch.rows} exercises={batch.exercises} onopen={open} />
    </Section>
  {/if}

  {#if students.length > 0}
    <Section id="mistakes" title="The class, by mistake">
      <Mistakes {students} exercises={batch.exercises} onopen={open} />
    </Section>
  {/if}

  {#if opened}
    <Feedback {...opened} onclose={() => (opened = null)} />
  {/if}
</ToolPage>
