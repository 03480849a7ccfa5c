<script lang="ts">
  import { chapters } from 'virtual:course/outline';
  import Code from '#lib/editor/Code.svelte';
  import { byChapter, idsIn } from '#lib/marking/choices.ts';
  import Choices from '#lib/marking/Choices.svelte';
  import { readSaved } from '#lib/notebook/exercises/saved.ts';
  import { checkSize } from '#lib/progress/envelope.ts';
  import { LONGEST_NAME, type ProjectWork, tidyName, writeHandIn } from '#lib/progress/hand-in.ts';
  import { progress, shelf } from '#lib/progress/store.svelte.ts';
  import { holdingsOf, isDone } from '#lib/progress/work.ts';
  import { download, fileNamePart } from '#lib/ui/download.ts';
  import Section from '#lib/ui/Section.svelte';
  import { textOf, titleOf } from './labels.ts';
  import { holdsOwnCode } from './own-code.ts';

  /** Null stands for every answer. */
  let picked = $state.raw<readonly string[] | null>(null);
  let savedAt = $state(Date.now());
  let showsFile = $state(false);
  let outcome = $state('');
  let error = $state('');

  const setting = (id: string): string => {
    const value = progress.get('setting', id);
    return typeof value === 'string' ? value : '';
  };
  const name = $derived(setting('name'));
  const studentId = $derived(setting('student-id'));
  const written = $derived(
    new Map(
      holdingsOf(shelf).work.flatMap((work) => {
        const saved = work.kind === 'exercise' && holdsOwnCode(work) && readSaved(work.value);
        return saved ? [[work.id, saved] as const] : [];
      }),
    ),
  );
  const built = $derived(
    new Map(
      holdingsOf(shelf).work.flatMap((work) =>
        work.kind === 'project' && holdsOwnCode(work) ? [[work.id, work] as const] : [],
      ),
    ),
  );
  const groups = $derived(byChapter([...written.keys(), ...built.keys()], chapters));
  const chosen = $derived(idsIn(groups).filter((id) => picked?.includes(id) ?? true));
  const answers = $derived(
    chosen.flatMap((exercise) =>
      written.has(exercise) ? { exercise, ...written.get(exercise)! } : [],
    ),
  );
  const chosenProjects = $derived(chosen.flatMap((id) => built.get(id) ?? []));

  async function fileText(): Promise<string> {
    const fields = { name, studentId, savedAt, answers };
    const projects: ProjectWork[] = [];
    for (const work of chosenProjects) {
      projects.push(await (await import('./project-work.ts')).projectWork(work));
    }
    return writeHandIn({ ...fields, projects });
  }

  function remark(id: string): string {
    if (built.has(id)) return isDone(built.get(id)!.value) ? 'Is done' : 'Is not finished yet';
    return written.get(id)?.done ? 'Has passed' : 'Has not passed yet';
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    outcome = error = '';
    savedAt = Date.now();
    try {
      if (!tidyName(name)) throw new Error('Type your name first.');
      if (chosen.length === 0) throw new Error('Tick at least one answer.');
      const text = await fileText();
      checkSize(new Blob([text]).size);
      const file = `faceup-hand-in-${fileNamePart(name)}.json`;
      download(file, text, 'application/json');
      outcome = `Saved as ${file}. Upload that file where your lecturer asks.`;
    } catch (fault) {
      error = (fault as Error).message;
    }
  }
</script>

<Section id="hand-in" title="Hand in">
  <p>
    A hand-in is one file with your name, the time and the work that you tick. It holds no score:
    your lecturer runs the tests again.
  </p>
  {#if groups.length === 0}
    <p class="aside">
      There is nothing to hand in until you have written an answer to an exercise.
    </p>
  {:else}
    <form class="stack" onsubmit={save}>
      <div class="actions">
        <label class="entry">
          Your name
          <input
            class="field"
            autocomplete="name"
            maxlength={LONGEST_NAME}
            bind:value={() => name, (typed) => progress.set('setting', 'name', typed)}
          />
        </label>
        <label class="entry">
          Student ID (optional)
          <input
            class="field"
            maxlength={LONGEST_NAME}
            bind:value={() => studentId, (typed) => progress.set('setting', 'student-id', typed)}
          />
        </label>
      </div>
      <h3>Answers to hand in: {chosen.length}</h3>
      <Choices {groups} {chosen} {remark} onpick={(ids) => (picked = ids)} />
      <details>
        <summary>The code that will be marked</summary>
        <div class="stack">
          {#each answers as { exercise, code } (exercise)}
            <h4>{titleOf('exercise', exercise)}</h4>
            <div class="well"><Code text={code} /></div>
          {/each}
          {#each chosenProjects as { id, value } (id)}
            <h4>{titleOf('project', id)}</h4>
            <div class="well"><Code text={textOf(value)} /></div>
          {/each}
        </div>
      </details>
      <details bind:open={showsFile}>
        <summary>The whole file, exactly</summary>
        {#await showsFile ? fileText() : '' then text}
          <div class="well"><Code {text} /></div>
        {:catch fault}
          <p class="alert" role="alert">{fault.message}</p>
        {/await}
      </details>
      <div class="actions"><button class="button primary">Save hand-in</button></div>
      {#if error}<p class="alert" role="alert">{error}</p>{/if}
      <p role="status">{outcome}</p>
    </form>
  {/if}
</Section>

<style>
  .entry {
    display: grid;
    flex: 1 1 14rem;
    gap: 0.2rem;
    font-size: 0.8125rem;
    font-weight: 600;
  }

  h3 {
    margin-top: 0.6rem;
  }
</style>
