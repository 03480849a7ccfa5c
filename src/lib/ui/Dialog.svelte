<!-- A modal dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** As wide as a figure, and held at the top so that it stays put as its content changes. */
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, wide = false, onclose, children }: Props = $props();
  const id = $props.id();
</script>

<dialog
  class={{ wide }}
  aria-labelledby={id}
  closedby="any"
  {onclose}
  {@attach (dialog) => dialog.showModal()}
>
  <form method="dialog">
    <h2 {id}>{title}</h2>
    <button class="button quiet">Close</button>
  </form>
  {@render children()}
</dialog>

<style>
  dialog {
    width: min(32rem, 100vw - 2rem);
    padding: 1rem 1.25rem 1.25rem;
    border: 1px solid var(--rule);
    border-radius: 0.75rem;
    background: var(--panel);
    color: var(--ink);
    font: 0.875rem/1.5 var(--sans);
    box-shadow: 0 1rem 3rem #0004;
  }

  .wide {
    width: var(--figure-width);
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 2rem);
    margin-top: 1rem;
    padding-inline: clamp(0.7rem, 3vw, 1.25rem);
    overscroll-behavior: contain;
  }

  dialog::backdrop {
    background: #0006;
  }

  form {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.5rem;
  }

  h2 {
    margin: 0;
    font: 600 1rem var(--sans);
    overflow-wrap: anywhere;
  }
</style>
