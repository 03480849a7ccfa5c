<!-- Stands in for CodeMirror, at the same size, and takes any typing until it has loaded. -->
<script lang="ts">
  import type { Colouring } from './colouring.ts';
  import Tokens from './Tokens.svelte';

  interface Props {
    text: string;
    colouring?: Colouring;
    label: string;
    field?: HTMLTextAreaElement;
    onfocus: () => void;
    oninput: (text: string) => void;
    onrun?: () => void;
  }

  let { text, colouring, label, field = $bindable(), onfocus, oninput, onrun }: Props = $props();

  const numbers = $derived(text.split('\n').map((_, index) => index + 1));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) onrun?.();
  }
</script>

<div class="plain">
  <pre class="numbers" aria-hidden="true">{numbers.join('\n')}</pre>
  <pre class="text" aria-hidden="true">{#if colouring}<Tokens
        {text}
        {colouring}
      />{:else}{text}{/if}</pre>
  <textarea
    bind:this={field}
    value={text}
    aria-label={label}
    rows="1"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    {onfocus}
    {onkeydown}
    oninput={({ currentTarget }) => oninput(currentTarget.value)}></textarea>
</div>

<style>
  .plain {
    display: grid;
    flex: 1;
    grid-template-columns: var(--gutter) minmax(max-content, 1fr);
    min-width: 0;
    overflow: auto;
  }

  pre,
  textarea {
    margin: 0;
    padding: var(--padding);
    border: 0;
    border-radius: 0;
    background: none;
    font: inherit;
    white-space: pre;
    tab-size: 2;
  }

  .numbers {
    padding-inline: 0 0.5em;
    color: var(--muted);
    text-align: right;
  }

  .text,
  textarea {
    grid-area: 1 / 2;
  }

  textarea {
    width: 100%;
    overflow: hidden;
    outline: none;
    color: transparent;
    caret-color: var(--ink);
    resize: none;
  }

  /* Neither a box that scrolls nor a text box goes on to the next page. */
  @media print {
    .plain {
      overflow: visible;
    }

    textarea {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .text {
      visibility: hidden;
    }
  }
</style>
