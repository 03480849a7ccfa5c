<script lang="ts">
  import { DEFAULT_SEED, type Values } from '#lib/debugger/exhibit.ts';
  import type { Field } from '#lib/debugger/setup.ts';
  import { freshSeed } from '#lib/random/seed.ts';

  interface Props {
    fields: readonly Field[];
    values: Values;
    onsubmit: (values: Values) => void;
  }

  const { fields, values, onsubmit }: Props = $props();
  let form: HTMLFormElement;

  function submit(changes: Values = {}): void {
    const typed = [...new FormData(form)].filter(([, value]) => String(value).trim() !== '');
    onsubmit({ seed: String(freshSeed()), ...(Object.fromEntries(typed) as Values), ...changes });
  }

  /** A one-line field would join pasted hands into one. */
  function onpaste(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
    const lines =
      event.clipboardData
        ?.getData('text')
        .trim()
        .split(/\s*[\r\n]\s*/) ?? [];
    if (lines.length < 2) return;
    const input = event.currentTarget;
    event.preventDefault();
    input.setRangeText(lines.join(' / '), input.selectionStart!, input.selectionEnd!, 'end');
  }
</script>

<form bind:this={form} onsubmit={(event) => (event.preventDefault(), submit())}>
  <label>
    Seed
    <input class="field seed" name="seed" autocomplete="off" value={values.seed ?? DEFAULT_SEED} />
  </label>
  {#each fields as { name, label, example, choices } (name)}
    <label>
      {label}
      {#if choices}
        <select
          class="field"
          {name}
          value={choices.includes(values[name]) ? values[name] : choices[0]}
          onchange={() => submit()}
        >
          {#each choices as choice (choice)}<option>{choice}</option>{/each}
        </select>
      {:else}
        <input
          class="field"
          {name}
          autocomplete="off"
          spellcheck="false"
          placeholder={example}
          value={values[name] ?? ''}
          {onpaste}
        />
      {/if}
    </label>
  {/each}
  <button class="button">Deal</button>
  <button class="button quiet" type="button" onclick={() => submit({ seed: String(freshSeed()) })}>
    Random seed
  </button>
</form>

<style>
  form,
  label {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  form {
    flex-wrap: wrap;
    column-gap: 0.6rem;
  }

  label {
    color: var(--muted);
  }

  .field,
  .button {
    min-height: 1.75rem;
    padding-block: 0;
  }

  input {
    width: 10.5rem;
  }

  .seed {
    width: 4.75rem;
  }
</style>
