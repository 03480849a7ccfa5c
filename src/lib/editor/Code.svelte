<script lang="ts">
  import type { Colouring } from './colouring.ts';
  import Tokens from './Tokens.svelte';

  const { text, colouring }: { text: string; colouring?: Colouring } = $props();
</script>

<!-- A long line scrolls, so the keyboard must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<pre tabindex="0"><code><Tokens {text} {colouring} /></code></pre>

<style>
  pre {
    margin: 0;
    padding: 0.6rem 0.9rem;
    overflow-x: auto;
    color: var(--ink);
    font-size: var(--code-size, 0.8125rem);
    line-height: var(--code-leading, 1.6);
    white-space: var(--code-wrap, pre);
    tab-size: 2;
    outline-offset: -2px;
  }

  code {
    padding: 0;
    background: none;
    font-size: inherit;
  }
</style>
