<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Assignment } from '#lib/course/assignments/assignment.ts';
  import MarkLabel from '#lib/marking/MarkLabel.svelte';
  import Notes from '#lib/marking/Notes.svelte';
  import type { Row } from '#lib/marking/sheet.ts';
  import { MORE_TESTS } from '#lib/notebook/exercises/private-tests.ts';
  import type { HandIn } from '#lib/progress/hand-in.ts';
  import { describeTime } from '#lib/ui/dates.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { Job } from '#lib/ui/job.svelte.ts';
  import { demandName, handInOf, ownWork, saveHandIn } from './hand-in.ts';
  import Signature from './Signature.svelte';

  const { assignment, onclose }: { assignment: Assignment; onclose: () => void } = $props();
  const { id, title, due, items } = $derived(assignment);

  const job = new Job();
  onDestroy(() => job.cancel());

  let saved = $state('');
  let error = $state('');
  let isLate = $state(false);
  let checked = $state.raw<Row | undefined>();

  const unfinished = $derived(checked?.marks.filter(({ standing }) => standing !== 'passed') ?? []);
  const verdict = $derived.by(() => {
    if (job.isRunning) return 'Checking what is in it…';
    if (!checked) return '';
    if (unfinished.length === 0) return 'Every answer in it passes.';
    const untested = unfinished.some(({ standing }) => standing === 'untested');
    return untested
      ? 'Not every answer could be checked.'
      : `Not passing yet: ${unfinished.length} of ${items.length}. You can work on, and save it again.`;
  });

  async function write(): Promise<HandIn> {
    demandName();
    const own = ownWork();
    const work = items.flatMap((item) => own.get(item.id) ?? []);
    if (work.length === 0)
      throw new Error('You have not answered any of this assignment in this browser.');
    const handIn = await handInOf(work, Date.now(), id);
    [saved, isLate] = [saveHandIn(handIn), handIn.savedAt > (due ?? Infinity)];
    return handIn;
  }

  /** The file comes first, so that a slow or failed check never costs a deadline. */
  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    [saved, error, checked] = ['', '', undefined];
    checked = await job.run(
      async (signal) => {
        const handIn = await write();
        const { checkHandIn } = await import('./check-hand-in.ts');
        return checkHandIn(
          handIn,
          items.map((item) => item.id),
          signal,
        );
      },
      ({ message }) =>
        (error = saved ? `The file is saved, but could not be checked. ${message}` : message),
    );
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={save}>
    <p>
      The file holds your name, the time and your answers to this assignment. It holds no score.
    </p>
    <Signature />
    <div><button class="button primary">Save hand-in</button></div>
    {#if error}<p class="alert" role="alert">{error}</p>{/if}
    <p role="status">
      {saved}
      {saved && isLate ? `It was due ${describeTime(due!)}.` : ''}
      <strong>{saved && verdict}</strong>
    </p>
    {#if checked}
      <ul class="bare" aria-label="Answers in the file">
        {#each checked.marks as mark (mark.exercise.id)}
          <li>{mark.exercise.title} <MarkLabel {mark} /></li>
        {/each}
      </ul>
      <Notes notes={checked.notes} />
      {#if items.some(({ hasPrivateTests }) => hasPrivateTests)}<p>{MORE_TESTS}</p>{/if}
    {/if}
  </form>
</Dialog>

<style>
  [role='status'] {
    overflow-wrap: anywhere;
  }

  strong {
    display: block;
    margin-top: 0.4rem;
  }

  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.6rem;
    padding-block: 0.25rem;
    border-top: 1px solid var(--rule);
  }
</style>
