<!-- Code with the line numbers that feedback cites. Colours follow from the compiler. -->
<script lang="ts">
  import { compiler } from './client.ts';
  import Code from './Code.svelte';

  const props: { text: string } = $props();

  /** A page with more than this is slow, and no answer needs it. */
  const MOST_SHOWN = 50_000;

  const text = $derived(props.text.slice(0, MOST_SHOWN).replace(/\r\n?/g, '\n').trimEnd());
  const numbers = $derived(text.split('\n').map((_, index) => index + 1));
</script>

<div class="well">
  <div class="listing">
    <pre aria-hidden="true">{numbers.join('\n')}</pre>
    {#await compiler.ask('colour', [text]).catch(() => undefined)}
      <Code {text} />
    {:then colouring}
      <Code {text} {colouring} />
    {/await}
  </div>
  {#if props.text.length > MOST_SHOWN}<p class="aside">Only the start is shown.</p>{/if}
</div>

<style>
  .well {
    margin-top: 0.6rem;
  }

  .listing {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
  }

  pre,
  p {
    margin: 0;
    padding: 0.6rem 0 0.6rem 0.7rem;
  }

  pre {
    color: var(--muted);
    font-size: 0.8125rem;
    line-height: 1.6;
    text-align: right;
    user-select: none;
  }
</style>
