<!-- The selected frame's statement, worked out: each value takes the place of its text. -->
<script lang="ts">
  import Ticked from '#lib/ui/Ticked.svelte';
  import { partRows } from '#lib/debugger/reading/part-rows.ts';
  import type { Tools } from '#lib/debugger/state/session.svelte.ts';
  import { liveStep } from '#lib/sandbox/watch.ts';
  import { stepsWorkingOut } from '#lib/trace/query/parts.ts';

  const { tools }: { tools: Tools } = $props();

  /** A second run that is shorter than this is over before its progress could be read. */
  const LONG_STEPS = 500_000;

  const { cursor, parts, reading } = $derived(tools);
  const { site, step } = $derived(cursor.frame);
  const isStatement = $derived(site.kind !== 'state' && site.kind !== 'end');
  const steps = $derived(
    isStatement ? stepsWorkingOut(cursor.recording, liveStep(cursor.recording, step)) : [],
  );
  const known = $derived(steps.map((one) => parts.of(one)));
  const rows = $derived(
    known.every(Boolean)
      ? steps.flatMap((one, index) => partRows(reading, one, known[index]!))
      : [],
  );
  let chosen = $derived((void steps, 0));
  let list: HTMLElement | undefined = $state();

  $effect(() => parts.want(steps, 'lines'));

  $effect(() => {
    cursor.litCell = rows[chosen]?.cell ?? null;
    const row = list?.children[chosen] as HTMLElement | undefined;
    if (row) list!.scrollTop = row.offsetTop + row.offsetHeight - list!.clientHeight * 0.8;
    return () => (cursor.litCell = null);
  });
</script>

{#snippet mover(by: number, name: string, sign: string)}
  <button
    class="button quiet"
    aria-label={name}
    title={name}
    aria-disabled={!rows[chosen + by]}
    onclick={() => rows[chosen + by] && (chosen += by)}
  >
    {sign}
  </button>
{/snippet}

<section aria-label="Part by part" aria-busy={known.includes(undefined) && !parts.problem}>
  <header>
    <strong>{isStatement ? `Line ${site.line}, part by part` : 'Part by part'}</strong>
    {@render mover(-1, 'Previous part', '‹')}
    {@render mover(1, 'Next part', 'Next part ›')}
  </header>
  {#if rows.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <ol class="pane-scroll" tabindex="0" bind:this={list}>
      {#each rows as { pieces, outcome, ran }, index (index)}
        <!-- svelte-ignore a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events (the two buttons do the same) -->
        <li class={{ chosen: index === chosen }} onclick={() => (chosen = index)}>
          <span class="statement">
            {#each pieces as { text, isValue, isNext }, at (at)}<span
                class={{ value: isValue, next: isNext }}
              >
                {text}
              </span>{/each}
          </span>
          <span class="outcome">
            <Ticked text={outcome} />
            {#if ran}· <button onclick={() => cursor.goTo(ran.step)}>{ran.text}</button>{/if}
          </span>
        </li>
      {/each}
    </ol>
    <p class="visually-hidden" aria-live="polite">{rows[chosen]?.outcome.replaceAll('`', '')}</p>
  {:else if parts.problem && known.includes(undefined)}
    <p class="alert" role="alert">{parts.problem}</p>
  {:else}
    <p class="pane-hint">
      {#if !isStatement}
        No line is running. Step to one, or click one.
      {:else if known.includes(undefined)}
        Working it out…
        {#if parts.progress && parts.progress.of > LONG_STEPS}
          {Math.floor((100 * parts.progress.steps) / parts.progress.of)}%
          <button class="button" onclick={() => parts.cancel()}>Cancel</button>
        {/if}
      {:else if known.includes(null)}
        A second run did not get this far, so the parts are not known.
      {:else}
        This line has nothing to work out.
      {/if}
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    box-shadow: -1px -1px var(--rule);
  }

  header {
    display: flex;
    align-items: center;
    padding: 0.1rem 0.4rem 0.1rem 0.65rem;
    white-space: nowrap;
  }

  strong {
    flex: 1;
    font-weight: 600;
  }

  header button {
    min-width: 1.75rem;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1rem;
    padding: 0.15rem 0.6rem;
    border-left: 3px solid transparent;
    font-size: var(--code-size);
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .chosen {
    border-color: var(--now);
    background: var(--now-wash);
  }

  .statement {
    font-family: var(--mono);
    font-variant-ligatures: none;
  }

  .value {
    padding: 0 0.4ch;
    border-radius: 0.25rem;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .next {
    text-decoration: underline var(--now) 2px;
    text-underline-offset: 0.25em;
    text-decoration-skip-ink: none;
  }

  .outcome {
    margin-left: auto;
    color: var(--muted);
  }

  .chosen .outcome {
    color: var(--ink);
  }

  .outcome button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    text-decoration: underline;
    cursor: pointer;
  }
</style>
