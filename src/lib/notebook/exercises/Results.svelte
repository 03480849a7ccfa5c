<script lang="ts">
  import { keepOnSlide } from '#lib/ui/presenting.svelte.ts';
  import Result from './Result.svelte';
  import type { Verdict } from './verdict.ts';
  import { ADVICE_CAVEAT } from './verdict-text.ts';
  import Words from './Words.svelte';

  interface Props {
    /** One sentence on what is happening, or on what was found. */
    news: string;
    verdict?: Verdict;
    onstep: (test: number) => void;
  }

  const { news, verdict, onstep }: Props = $props();
  const firstFailed = $derived(verdict?.results.findIndex(({ failure }) => failure));
</script>

<div class={{ results: news }} {@attach (node) => verdict && keepOnSlide(node)}>
  <div aria-live="polite">
    {#if news}<p class="news">{news}</p>{/if}
    {#if verdict?.mistake}
      <div class="advice">
        <b>Advice.</b>
        {ADVICE_CAVEAT}<Words text={verdict.mistake.advice} />
      </div>
    {/if}
  </div>
  {#if verdict?.problem}
    {const { message, place } = $derived(verdict.problem)}
    <p class="alert" role="alert">{place ? `Line ${place.line}: ` : ''}{message}</p>
  {:else if verdict}
    {#key verdict}
      <ul aria-label="Tests">
        {#each verdict.results as result, test (test)}
          {const open = $derived(test === firstFailed || (!result.failure && verdict.passed))}
          <li><Result {result} {open} onstep={() => onstep(test)} /></li>
        {/each}
      </ul>
    {/key}
  {/if}
</div>

<style>
  .results {
    padding: 0.75rem 1rem;
    border-top: 1px solid var(--rule);
  }

  .news {
    margin: 0;
    font: inherit;
    font-weight: 650;
  }

  .advice {
    max-width: var(--prose-width);
    margin-top: 0.6rem;
    padding: 0.6rem 0.9rem;
    border-left: 3px solid var(--now);
    background: var(--now-wash);
  }

  .advice b {
    color: var(--now-ink);
  }

  .alert,
  ul {
    margin: 0.6rem 0 0;
  }

  ul,
  li {
    padding: 0;
    font: inherit;
    list-style: none;
  }

  li {
    margin: 0;
  }
</style>
