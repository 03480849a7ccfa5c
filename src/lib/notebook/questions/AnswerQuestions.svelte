<!-- Offers questions on an answer that has passed. Nothing more is fetched until they are asked for. -->
<script lang="ts">
  import { prepareProgram } from '#lib/editor/client.ts';
  import Deferred from '#lib/ui/Deferred.svelte';
  import { testCasesOf, type Tested } from './test-case.ts';

  const { exercise, code }: { exercise: Tested; code: string } = $props();

  let isOpen = $derived((void code, false));
</script>

<section aria-label="Be the computer: your own code" class={{ isOpen }}>
  <p>
    <button class="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      {isOpen ? 'Close the questions' : 'Ask me about my code'}
    </button>
  </p>
  {#if isOpen}
    <Deferred load={() => import('./OwnQuiz.svelte')} what="The question">
      {#snippet children(OwnQuiz)}
        <OwnQuiz
          program={testCasesOf(exercise, code, prepareProgram)}
          own={[exercise.answerPath]}
        />
      {/snippet}
    </Deferred>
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
