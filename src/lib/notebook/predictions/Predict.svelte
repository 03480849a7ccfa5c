<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import { progress } from '#lib/progress/store.svelte.ts';
  import { presenting } from '#lib/ui/presenting.svelte.ts';
  import { readSavedPrediction } from './saved.ts';

  interface Props {
    id: string;
    title: string;
    /** The last line that the program really printed. */
    printed: string;
    options: readonly { label: string; right: boolean }[];
    /** The question, each option's label and its explanation, and a closing word. */
    slots: readonly Snippet[];
  }

  const { id, title, printed, options, slots }: Props = $props();

  let form: HTMLFormElement;
  let verdict: HTMLElement;
  let isAwake = $state(false);
  $effect(() => void (isAwake = true));

  const saved = $derived(readSavedPrediction(isAwake && progress.get('prediction', id)));
  const chosen = $derived(options.find(({ label }) => label === saved.chosen));

  async function commit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // A lecturer may reveal the answer with none picked.
    const label = `${new FormData(form).get(id) ?? options.find(({ right }) => right)!.label}`;
    progress.set('prediction', id, { chosen: label, first: saved.first ?? label, done: true });
    await tick();
    verdict.focus();
  }

  async function reopen(forget: boolean): Promise<void> {
    if (forget) progress.remove('prediction', id);
    else progress.set('prediction', id, { first: saved.first, done: true });
    await tick();
    form.querySelector('input')!.focus();
  }

  function takeListings(program: HTMLElement): void {
    program.append(...program.parentElement!.querySelectorAll('.question .book-listing'));
  }
</script>

<form class="book-box" aria-label="Predict: {title}" bind:this={form} onsubmit={commit}>
  <p class="heading"><b>Predict</b> {title}</p>
  <div class="body">
    <div class="authored program" {@attach presenting.on && takeListings}></div>
    <div class="words">
      <div class="authored question">{@render slots[0]()}</div>
      <fieldset disabled={Boolean(chosen)}>
        <legend class="visually-hidden">Your prediction</legend>
        {#each options as option, index (option.label)}
          <label
            class={{ right: chosen && option.right, wrong: option === chosen && !option.right }}
          >
            <input
              type="radio"
              name={id}
              value={option.label}
              checked={option === chosen}
              required={!presenting.on}
            />
            {@render slots[2 * index + 1]()}
            {#if chosen && (option.right || option === chosen)}
              <small>{option.right ? '✓ What happens' : '✗ Your prediction'}</small>
            {/if}
          </label>
        {/each}
      </fieldset>
      <button class="button primary" hidden={Boolean(chosen)} disabled={!isAwake} data-reveal>
        {presenting.on ? 'Reveal the answer' : 'Commit to my answer'}
      </button>
      <div hidden={!chosen} data-answer>
        <p class="outcome" tabindex="-1" bind:this={verdict}>
          <b hidden={presenting.on}>{chosen?.right ? 'Just so.' : 'Not this time.'}</b>
          The program ends with <code>{printed}</code>
        </p>
        {#each options as option, index (option.label)}
          <div class="authored" hidden={option !== chosen}>{@render slots[2 * index + 2]()}</div>
        {/each}
        <div class="authored">{@render slots.at(-1)!()}</div>
        <button class="button" type="button" onclick={() => reopen(false)} data-conceal>
          Try again
        </button>
        <button
          class="button quiet"
          type="button"
          hidden={presenting.on}
          onclick={() => reopen(true)}
        >
          Forget my answer
        </button>
      </div>
    </div>
  </div>
</form>

<style>
  .body {
    padding: 0 1rem 1rem;
  }

  fieldset {
    display: grid;
    gap: 0.4rem;
    min-width: 0;
    margin: 0 0 0.9rem;
    padding: 0;
    border: 0;
  }

  label {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
    padding: 0.5rem 0.75rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  fieldset:enabled label {
    cursor: pointer;
  }

  fieldset:enabled label:is(:hover, :has(:checked)),
  .right {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .wrong {
    border-color: var(--danger);
    background: var(--danger-wash);
  }

  input {
    flex: none;
    margin: 0;
    accent-color: var(--accent);
    translate: 0 1px;
  }

  small {
    margin-left: auto;
    font-weight: 600;
    white-space: nowrap;
  }

  .outcome {
    outline: none;
  }

  .program:empty {
    display: none;
  }

  /* On a projector the question and its options stay beside the program, however long that is. */
  @media screen and (width >= 1000px) {
    .body:has(> .program:not(:empty)) {
      display: grid;
      grid-template-columns: minmax(0, 7fr) minmax(0, 4fr);
      align-items: start;
      column-gap: 0.8rem;
      padding: 0.4rem 0.6rem;

      :global(:is(p, .book-listing)) {
        margin-block: 0 0.5rem;
      }

      .words {
        position: sticky;
        top: 0;
      }
    }

    :global([data-present]) label {
      padding-block: 0.2rem;
    }
  }

  [hidden] {
    display: none;
  }
</style>
