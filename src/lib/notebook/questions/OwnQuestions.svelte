<!-- Offers questions on a learner's own code. Nothing more is fetched until they ask. -->
<script lang="ts">
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import type { OwnProgram } from './dealers.ts';

  interface Props {
    program: OwnProgram;
    /** The paths of the files that the learner wrote. */
    own: readonly string[];
  }

  const { program, own }: Props = $props();

  const parts = new Lazy(() => Promise.all([import('./Quiz.svelte'), import('./dealers.ts')]));
  let isOpen = $state(false);

  function toggle(): void {
    isOpen = !isOpen;
    parts.load();
  }
</script>

<section aria-label="Be the computer: your own code" class={{ isOpen }}>
  <p>
    <button class="button" aria-expanded={isOpen} onclick={toggle}>
      {isOpen ? 'Close the questions' : 'Ask me about my code'}
    </button>
  </p>
  {#if isOpen && parts.value}
    {const [{ default: Quiz }, { ownDealer }] = $derived(parts.value)}
    <Quiz dealer={ownDealer(program, own)} hasMore />
  {:else if isOpen}
    <div aria-busy={!parts.failed}><LoadFailure part={parts} what="The question" /></div>
  {/if}
</section>

<style>
  section {
    border-top: 1px solid var(--rule);
  }

  p {
    margin: 0;
    padding: 0.6rem 1rem;
  }

  @media print {
    section:not(.isOpen) {
      display: none;
    }
  }
</style>
