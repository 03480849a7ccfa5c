<!-- Ask the card: every move that one card makes, each a way to the line that made it. -->
<script lang="ts">
  import type { TableLayout } from '#lib/cards/layout.ts';
  import { counted } from '#lib/cards/notation.ts';
  import type { Recording } from '#lib/trace/query/recording.ts';
  import CardChip from './CardChip.svelte';
  import { describeLeg, faceShown, lineOf } from './journey-words.ts';
  import { journeyOf } from './journey.ts';

  interface Props {
    recording: Recording;
    layout: TableLayout;
    /** The card's object in the recording. */
    id: number;
    step: number;
    reveal?: boolean;
    onjump: (step: number) => void;
    onclose: () => void;
  }

  const { recording, layout, id, step, reveal = false, onjump, onclose }: Props = $props();

  const PAGE = 50;
  const legs = $derived(journeyOf(recording, layout, id));
  const card = $derived(faceShown(recording, layout, id, step, reveal));
  const present = $derived(legs.findLastIndex((leg) => leg.step <= step));
  // The page follows the present move until the reader turns it.
  let first = $derived(Math.floor(Math.max(0, present) / PAGE) * PAGE);
  const end = $derived(Math.min(first + PAGE, legs.length));

  let list: HTMLElement | undefined = $state();

  $effect(() => {
    const row = list?.children[present - first];
    if (!list || !(row instanceof HTMLElement)) return list?.scrollTo(0, 0);
    const top = row.offsetTop - list.scrollTop;
    if (top >= 0 && top + row.offsetHeight <= list.clientHeight) return;
    list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  });
</script>

{#snippet turner(label: string, sign: string, to: number)}
  {const stuck = $derived(to < 0 || to >= legs.length)}
  <button
    type="button"
    class="button"
    aria-label={label}
    aria-disabled={stuck}
    onclick={() => (first = stuck ? first : to)}
  >
    {sign}
  </button>
{/snippet}

<div class="journey" role="group" aria-label="The card’s moves">
  <div class="head">
    <p aria-live="polite">
      {#if card}<CardChip {...card} />{:else}This face-down card{/if}
      makes {counted(legs.length, 'move')}
    </p>
    {#if legs.length > PAGE}
      <span class="pages">
        {@render turner('Earlier moves', '‹', first - PAGE)}
        {first + 1}–{end}
        {@render turner('Later moves', '›', first + PAGE)}
      </span>
    {/if}
    <button type="button" class="button" onclick={onclose}>Close</button>
  </div>
  {#if legs.length === 0}
    <p class="none">It is never put in a pile.</p>
  {:else}
    <ol bind:this={list} start={first + 1}>
      {#each legs.slice(first, end) as leg, offset (first + offset)}
        {const index = $derived(first + offset)}
        <li>
          <button
            type="button"
            aria-current={index === present ? 'step' : undefined}
            onclick={() => onjump(leg.step)}
          >
            <span class="number">{index + 1}</span>
            <span class="words">{describeLeg(leg, layout)}</span>
            <span class="line">{lineOf(recording, leg)}</span>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .journey {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
    background: var(--panel);
    color: var(--ink);
    font: 0.8125rem/1.3 var(--sans);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.6rem;
    padding: 0.35rem 0.6rem;
    border-bottom: 1px solid var(--rule);
  }

  .head p {
    flex: 1;
    margin: 0;
    font-weight: 600;
  }

  .button {
    min-width: 1.75rem;
    min-height: 1.75rem;
    padding: 0 0.5rem;
    font-size: inherit;
  }

  .pages {
    white-space: nowrap;
  }

  .none {
    margin: 0.6rem;
  }

  ol {
    position: relative;
    overflow: auto;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    margin: 0;
  }

  li button {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
    width: 100%;
    padding: 0.35rem 0.6rem 0.35rem 0.3rem;
    border: 0;
    border-left: 3px solid transparent;
    outline-offset: -2px;
    background: none;
    color: inherit;
    font: inherit;
    text-align: left;
    cursor: pointer;
  }

  li button:hover .words {
    text-decoration: underline;
  }

  li button[aria-current] {
    border-left-color: var(--now);
    background: var(--now-wash);
    font-weight: 600;
  }

  .number {
    min-width: 2ch;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .words {
    flex: 1;
  }

  .line {
    color: var(--muted);
    font: 0.9em var(--mono);
  }
</style>
