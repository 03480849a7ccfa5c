<!-- A modal dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  const id = $props.id();
</script>

<dialog aria-labelledby={id} closedby="any" {onclose} {@attach (dialog) => dialog.showModal()}>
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
  }
</style>
