<script lang="ts">
  import assignments from 'virtual:course/assignments';
  import { chapters } from 'virtual:course/outline';
  import Code from '#lib/editor/Code.svelte';
  import { byChapter, idsIn } from '#lib/marking/choices.ts';
  import Choices from '#lib/marking/Choices.svelte';
  import { writeHandIn } from '#lib/progress/hand-in.ts';
  import { isDone } from '#lib/progress/work.ts';
  import Section from '#lib/ui/Section.svelte';
  import { demandName, handInOf, ownWork, saveHandIn } from './hand-in.ts';
  import { textOf, titleOf } from './labels.ts';
  import Signature from './Signature.svelte';

  /** Null stands for every answer. */
  let picked = $state.raw<readonly string[] | null>(null);
  let savedAt = $state(Date.now());
  let showsFile = $state(false);
  let outcome = $state('');
  let error = $state('');

  const own = $derived(ownWork());
  const groups = $derived(byChapter([...own.keys()], chapters));
  const chosen = $derived(idsIn(groups).filter((id) => picked?.includes(id) ?? true));
  const work = $derived(chosen.map((id) => own.get(id)!));

  function remark(id: string): string {
    const { kind, value } = own.get(id)!;
    if (kind === 'project') return isDone(value) ? 'Is done' : 'Is not finished yet';
    return isDone(value) ? 'Has passed' : 'Has not passed yet';
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    outcome = error = '';
    savedAt = Date.now();
    try {
      demandName();
      if (chosen.length === 0) throw new Error('Tick at least one answer.');
      outcome = saveHandIn(await handInOf(work, savedAt));
    } catch (fault) {
      error = (fault as Error).message;
    }
  }
</script>

<Section id="hand-in" title="Hand in">
  <p>
    A hand-in is one file with your name, the time and the work that you tick. It holds no score:
    your lecturer runs the tests again.
    {#if assignments.length > 0}For an assignment, use <a href="#assignments">
        its own button
      </a>.{/if}
  </p>
  {#if groups.length === 0}
    <p class="aside">
      There is nothing to hand in until you have written an answer to an exercise.
    </p>
  {:else}
    <form class="stack" onsubmit={save}>
      <Signature />
      <h3>Answers to hand in: {chosen.length}</h3>
      <Choices {groups} {chosen} {remark} onpick={(ids) => (picked = ids)} />
      <details>
        <summary>The code that will be marked</summary>
        <div class="stack">
          {#each work as { kind, id, value } (id)}
            <h4>{titleOf(kind, id)}</h4>
            <div class="well"><Code text={textOf(value)} /></div>
          {/each}
        </div>
      </details>
      <details bind:open={showsFile}>
        <summary>The whole file, exactly</summary>
        {#await showsFile ? handInOf(work, savedAt).then(writeHandIn) : '' then text}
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
  h3 {
    margin-top: 0.6rem;
  }
</style>
