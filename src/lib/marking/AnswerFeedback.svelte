<script lang="ts">
  import { onDestroy } from 'svelte';
  import { prepareProgram } from '#lib/editor/client.ts';
  import Code from '#lib/editor/Code.svelte';
  import { openFailure, type Opening } from '#lib/notebook/exercises/failure.ts';
  import Opened from '#lib/notebook/exercises/Opened.svelte';
  import Results from '#lib/notebook/exercises/Results.svelte';
  import { sandbox } from '#lib/sandbox/page.ts';
  import type { Mark } from './mark.ts';
  import MarkLabel from './MarkLabel.svelte';

  const { mark, open }: { mark: Mark; open: boolean } = $props();
  const { exercise, answer, verdict } = $derived(mark);

  let opening = $state.raw<Promise<Opening & { label: string }> | null>(null);
  let controller = new AbortController();
  onDestroy(() => controller.abort());

  async function stepThrough(test: number): Promise<Opening & { label: string }> {
    controller.abort();
    const { signal } = (controller = new AbortController());
    const { title, failure } = verdict!.results[test];
    const preparer = { sandbox, prepare: prepareProgram, signal };
    const opened = await openFailure(exercise, answer!.code, test, failure!, preparer);
    return { ...opened, label: `Failed test: ${title}` };
  }
</script>

<details {open}>
  <summary><strong>{exercise.title}</strong> <MarkLabel {mark} /></summary>
  {#if answer}
    <div class="answer">
      <div class="well"><Code text={answer.code} /></div>
      <Results news="" {verdict} onstep={(test) => (opening = stepThrough(test))} />
    </div>
  {:else}
    <p class="aside">The hand-in has no answer to this exercise.</p>
  {/if}
  {#if opening}
    {#await opening}
      <p role="status">Opening the debugger…</p>
    {:then opened}
      <Opened {...opened} back="Close the debugger" onclose={() => (opening = null)} />
    {:catch error}
      <p class="alert" role="alert">The debugger did not open. {error.message}</p>
    {/await}
  {/if}
</details>

<style>
  details {
    padding-top: 0.5rem;
    border-top: 1px solid var(--rule);
  }

  .answer {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    align-items: start;
    gap: 0 1.2rem;
    margin-top: 0.4rem;
  }

  .well {
    margin-top: 0.6rem;
  }
</style>
