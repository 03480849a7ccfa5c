<!-- Fetches a component once it is wanted, and hands it to the snippet that draws it. -->
<script lang="ts" generics="Value">
  import { onMount, type Snippet } from 'svelte';
  import { Lazy } from './lazy.svelte.ts';
  import LoadFailure from './LoadFailure.svelte';

  interface Props {
    load: () => Promise<{ default: Value }>;
    /** Opens a sentence: "The editor". */
    what: string;
    children: Snippet<[Value]>;
  }

  const { load, what, children }: Props = $props();

  const part = new Lazy(() => load());
  onMount(() => void part.load());
</script>

{#if part.value}
  {@render children(part.value.default)}
{:else}
  <div aria-busy={!part.failed}><LoadFailure {part} {what} /></div>
{/if}
