<!-- Under the output of a program that asks: the box for an answer, and the ways back. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { canUndo, change, giveAnswer, inputsBefore, undo } from '#lib/debugger/state/given.ts';
  import type { Tools } from '#lib/debugger/state/session.svelte.ts';
  import { plainText } from '#lib/debugger/views/plain-text.ts';
  import { isAnswer } from '#lib/trace/inputs.ts';

  const { tools }: { tools: Tools } = $props();

  const MOST_CHOICES = 10;

  let bar: HTMLElement;
  let box: HTMLInputElement | undefined = $state();
  let isBusy = false;
  /** One statement may ask several times. */
  let picked = $state(-1);

  const { cursor } = $derived(tools);
  const { recording, step } = $derived(cursor);
  const { asked } = $derived(recording.terminal);
  const isWaiting = $derived(recording.stopped === 'input');
  const isNew = $derived(isWaiting && cursor.isAtEnd);
  const index = $derived.by(() => {
    if (isNew) return asked.length - 1;
    return asked[picked]?.step === step ? picked : asked.findIndex((one) => one.step === step);
  });
  const question = $derived(asked[index]);
  const words = $derived(
    question ? plainText((recording.output[question.line] ?? '').slice(0, question.at)) : '',
  );
  let text = $derived(
    (question && tools.inputs.filter(isAnswer)[index]?.answer) ?? question?.preset ?? '',
  );
  const uid = $props.id();

  // Run hands the keyboard on to a question. Typing in the editor, and stepping, keep it.
  $effect(() => {
    void recording;
    if (untrack(() => isNew) && document.activeElement?.matches('.button.primary')) takeFocus();
  });

  export function open(question: number): void {
    picked = question;
    tools.halt();
    cursor.goTo(asked[question].step);
    takeFocus();
  }

  async function takeFocus(): Promise<void> {
    await tick();
    // Not Undo, which one Enter too many would press.
    (box ?? bar)?.focus();
    box?.select();
  }

  async function act(action: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    await action();
    isBusy = false;
    // The control that was used may have gone, but the learner may also have moved on.
    await tick();
    if (document.activeElement === document.body || bar?.contains(document.activeElement))
      takeFocus();
  }

  const send = (answer: string | null): Promise<void> =>
    act(() => giveAnswer(tools, index, answer));
</script>

<div class="bar" tabindex="-1" bind:this={bar}>
  {#if question}
    <form onsubmit={(event) => (event.preventDefault(), send(text))}>
      <p id={uid} class={{ 'visually-hidden': isNew || !words }}>
        {words || 'The program reads a line.'}
      </p>
      <input
        bind:this={box}
        bind:value={text}
        class="field"
        aria-label="Answer"
        aria-describedby={uid}
        placeholder="Your answer"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="send"
      />
      <button class="button primary">Send</button>
      {#each question.choices.length > MOST_CHOICES ? [] : question.choices as choice, at (at)}
        <button
          type="button"
          class="button"
          aria-label="Answer {choice}"
          onclick={() => send(choice)}
        >
          {choice}
        </button>
      {/each}
      {#if question.refusal}
        <button type="button" class="button" onclick={() => send(null)}>{question.refusal}</button>
      {/if}
    </form>
  {:else if isWaiting}
    <button class="button" onclick={() => (cursor.move('end'), takeFocus())}>
      Go to the question
    </button>
  {/if}
  <div class="back">
    {#if canUndo(tools, isAnswer)}
      <button
        class="button quiet"
        aria-label="Undo answer"
        onclick={() => act(() => undo(tools, isAnswer))}
      >
        Undo
      </button>
    {/if}
    {#if !question && tools.inputs.some(isAnswer)}
      <button
        class="button quiet"
        onclick={() => act(() => change(tools, inputsBefore(tools.inputs, isAnswer, 0), 'end'))}
      >
        Start again
      </button>
    {/if}
  </div>
</div>

<style>
  .bar:focus {
    outline: none;
  }

  .bar,
  .back {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.4rem;
  }

  .bar {
    min-height: 2.4rem;
    padding: 0.3rem 0.5rem;
    border-top: 1px solid var(--rule);
    background: var(--panel);
  }

  form {
    display: contents;
  }

  p {
    flex-basis: 100%;
    margin: 0 0.4rem;
    font: 0.78rem/1.4 var(--mono);
    overflow-wrap: anywhere;
  }

  input {
    flex: 1 1 4rem;
    width: 4rem;
    font-family: var(--mono);
  }

  input,
  .button {
    min-height: 1.75rem;
    padding: 0.1rem 0.5rem;
  }

  .back {
    margin-left: auto;
  }
</style>
