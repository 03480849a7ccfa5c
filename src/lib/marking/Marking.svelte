<script lang="ts">
  import { onDestroy } from 'svelte';
  import { chapters } from 'virtual:course/outline';
  import { beforeNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import Section from '#lib/ui/Section.svelte';
  import ToolPage from '#lib/ui/ToolPage.svelte';
  import Activity from './Activity.svelte';
  import AddFiles from './AddFiles.svelte';
  import { Batch } from './batch.svelte.ts';
  import { catalogue } from './catalogue.ts';
  import { byChapter, idsIn } from './choices.ts';
  import Choices from './Choices.svelte';
  import Feedback from './Feedback.svelte';
  import Misread from './Misread.svelte';
  import Mistakes from './Mistakes.svelte';
  import Results from './Results.svelte';
  import { isStudent } from './sheet.ts';
  import type { Visit } from './view.ts';

  const batch = new Batch();
  onDestroy(() => batch.cancel());

  const groups = byChapter([...catalogue.keys()], chapters);

  /** Null stands for whichever exercises the hand-ins answer. */
  let picked = $state.raw<readonly string[] | null>(null);
  let visit = $state.raw<Visit | null>(null);

  const chosen = $derived(idsIn(groups).filter((id) => (picked ?? batch.answered).includes(id)));
  const students = $derived(batch.rows.filter(isStudent));
  const canMark = $derived(!batch.activity && batch.received.length > 0 && chosen.length > 0);

  function remark(id: string): string {
    const count = batch.answered.filter((each) => each === id).length;
    return count > 0 ? `${count} answered` : '';
  }

  beforeNavigate(({ willUnload, from, to, cancel }) => {
    if (batch.exercises.length === 0 || to?.url.pathname === from?.url.pathname) return;
    // For a page that is being unloaded, the browser asks in its own words.
    if (willUnload || !confirm('Leave this page? The marks are not kept.')) cancel();
  });
</script>

<ToolPage title="Mark hand-ins" width="76rem">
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
    <Misread {batch} />
  </Section>

  <Section id="choose" title="2. Pick the exercises that count">
    <Choices {groups} {chosen} {remark} onpick={(ids) => (picked = ids)}>
      <button class="button" onclick={() => (picked = null)}>Those answered</button>
    </Choices>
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
      <Results rows={batch.rows} exercises={batch.exercises} onopen={(next) => (visit = next)} />
    </Section>
  {/if}

  {#if students.length > 0}
    <Section id="mistakes" title="The class, by mistake">
      <Mistakes {students} exercises={batch.exercises} onopen={(next) => (visit = next)} />
    </Section>
  {/if}

  {#if visit}
    <Feedback {visit} onchange={(next) => (visit = next)} />
  {/if}
</ToolPage>
