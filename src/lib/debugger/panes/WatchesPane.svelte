<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { sandbox } from '#lib/sandbox/page.ts';
  import { watch } from '#lib/sandbox/watch.ts';
  import { readPath } from '#lib/trace/query/path.ts';
  import type { Answer } from '#lib/trace/request.ts';
  import type { PaneProps } from './props.ts';

  const { tools }: PaneProps = $props();

  /** An expression that runs code costs a run of its own, so it waits until the stepping pauses. */
  const PAUSE_MILLISECONDS = 80;

  let typed = $state('');
  let late: Record<string, Answer> = $state.raw({});

  const { cursor, watches } = $derived(tools);
  const plain = $derived(
    watches.map((text) => readPath(cursor.recording, cursor.frame, text, cursor.step)),
  );

  $effect(() => {
    const { run, step, frame } = cursor;
    const open = watches.filter((_, index) => !plain[index]);
    const signal = getAbortSignal();
    late = {};
    const evaluate = async (): Promise<void> => {
      const answers = await watch(sandbox, run.request, run.recording, open, [step], {
        frame,
        signal,
      }).catch((error: Error) =>
        open.map(() => [{ text: error.message, truthy: false, failed: true }]),
      );
      if (!signal.aborted)
        late = Object.fromEntries(open.map((text, index) => [`=${text}`, answers[index][0]]));
    };
    const timer = open.length > 0 ? setTimeout(evaluate, PAUSE_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  });

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim()) tools.watch(typed.trim());
    typed = '';
  }
</script>

<div class="pane-scroll">
  <form onsubmit={add}>
    <input
      class="field"
      aria-label="Expression to watch"
      placeholder="An expression, such as n + 1"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      bind:value={typed}
    />
    <button class="button">Add watch</button>
  </form>
  <ul>
    {#each watches as text, index (text)}
      {const answer = $derived(plain[index] ?? late[`=${text}`])}
      <li aria-busy={!answer}>
        <code class="expression">{text}</code>
        <code class={['answer', { failed: answer?.failed }]}>{answer?.text ?? '…'}</code>
        <button class="button quiet" aria-label="Remove {text}" onclick={() => tools.unwatch(text)}>
          Remove
        </button>
      </li>
    {/each}
  </ul>
  {#if watches.length === 0}
    <p class="pane-hint">
      A watch shows an expression’s value at every step. It can call methods, and it never changes
      the run.
    </p>
  {/if}
</div>

<style>
  form,
  li {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
    padding: 0 0.5rem 0 0.9rem;
  }

  form {
    margin: 0.5rem 0 0.3rem;
  }

  input {
    flex: 1;
    min-width: 0;
    font-family: var(--mono);
  }

  ul {
    margin: 0;
    padding: 0;
  }

  code {
    font-size: 0.78rem;
    overflow-wrap: anywhere;
  }

  .expression {
    max-width: 50%;
    font-weight: 600;
  }

  .answer {
    flex: 1;
  }

  .failed {
    color: var(--muted);
    font-style: italic;
  }
</style>
