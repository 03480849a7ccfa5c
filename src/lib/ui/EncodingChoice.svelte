<!-- Warns that a file is not UTF-8, and lets its owner say what it is. -->
<script lang="ts">
  import { readText, whyInexact } from '#lib/text/decode.ts';
  import { quote } from '#lib/text/input-error.ts';
  import { ENCODINGS } from './encodings.ts';

  interface Props {
    name: string;
    bytes: Uint8Array;
    /** What becomes of the file until an encoding is chosen, as a sentence. */
    meanwhile: string;
    /** The button's words. */
    action: string;
    /** Gets only an encoding in which every byte is text. */
    onchoose: (encoding: string) => void;
    oncancel?: () => void;
  }

  const { name, bytes, meanwhile, action, onchoose, oncancel }: Props = $props();

  let encoding = $derived((void bytes, 'utf-8'));
  const reading = $derived(readText(bytes, encoding));
  // Many encodings fit the same bytes, so only a reader can tell which is right.
  const sample = $derived(
    (/.{0,30}[^\p{ASCII}].{0,50}/u.exec(reading.text) ?? /\S.{0,80}/u.exec(reading.text))?.[0],
  );
</script>

<div class="choice" role="group" aria-label="Encoding of {name}">
  <p role="alert">{quote(name)} {whyInexact(readText(bytes))} {meanwhile}</p>
  <div class="controls">
    <select class="field" aria-label="Encoding" bind:value={encoding}>
      {#each ENCODINGS as [value, people] (value)}
        <option {value}>{people} ({value})</option>
      {/each}
    </select>
    <button
      type="button"
      class="button"
      disabled={!reading.isExact}
      onclick={() => onchoose(encoding)}
    >
      {action}
    </button>
    {#if oncancel}<button type="button" class="button quiet" onclick={oncancel}>Cancel</button>{/if}
  </div>
  <p aria-live="polite">
    {reading.isExact ? 'Does this read right?' : 'Choose an encoding that fits. This does not:'}
    <code>{sample?.replaceAll('\0', '').trim()}</code>
  </p>
</div>

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.7rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  p {
    margin: 0;
  }

  select {
    max-width: 100%;
  }

  code {
    white-space: pre-wrap;
  }
</style>
