<!-- Holds a question's place in a lesson. All that asks it is fetched when the reader comes near. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Exhibit } from '#lib/debugger/exhibit.ts';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import type { Posed } from './dealers.ts';

  interface Props {
    id: string;
    title: string;
    posed: Posed;
    load: () => Promise<Exhibit>;
  }

  const { id, title, posed, load }: Props = $props();

  const parts = new Lazy(async () => {
    const exhibit = await load();
    const [quiz, { authorsDealer }] = await Promise.all([
      import('./Quiz.svelte'),
      import('./dealers.ts'),
    ]);
    return { Quiz: quiz.default, dealer: authorsDealer(exhibit, posed) };
  });

  onMount(() => void parts.load());
</script>

<section class="book-box" aria-label="Be the computer: {title}">
  <p class="heading"><b>Be the computer</b> {title}</p>
  {#if parts.value}
    <parts.value.Quiz {id} dealer={parts.value.dealer} hasMore={posed.hasMore} />
  {:else}
    <div aria-busy={!parts.failed}>
      <LoadFailure part={parts} what="The question" />
      {#if !parts.failed}
        <p class="screen">The question is on its way. It needs JavaScript.</p>
        <p class="paper">The chapter’s Print button puts this question on paper.</p>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    max-width: 76rem;
    margin-inline: auto;
  }

  :global([data-present]) section {
    max-width: none;
  }

  div {
    padding: 0 1rem;
    color: var(--muted);
  }

  @media screen {
    div {
      min-height: 22rem;
    }

    .paper {
      display: none;
    }
  }

  @media print {
    .screen {
      display: none;
    }
  }
</style>
