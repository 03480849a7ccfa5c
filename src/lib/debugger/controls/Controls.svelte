<script lang="ts">
  import { BUTTON_NAMES, type ButtonName } from '#lib/debugger/buttons.ts';
  import type { Tools } from '#lib/debugger/state/session.svelte.ts';
  import type { View } from '#lib/debugger/state/view.svelte.ts';
  import { sentenceOf } from '#lib/debugger/views/sentence.ts';
  import Ticked from '#lib/ui/Ticked.svelte';
  import ChangeBar from './ChangeBar.svelte';
  import MoveButtons from './MoveButtons.svelte';
  import Timeline from './Timeline.svelte';

  interface Props {
    tools: Tools;
    view: View;
    /** Without it, all are on show. */
    buttons?: readonly ButtonName[];
  }

  const { tools, view, buttons }: Props = $props();

  const LIKELIEST: readonly ButtonName[] = ['next', 'into', 'over'];

  const { cursor, playback, breakpoints } = $derived(tools);
  const offered = $derived(
    BUTTON_NAMES.filter(
      (name) => cursor.recording.machine || (name !== 'next' && name !== 'previous'),
    ),
  );
  // A breakpoint needs Continue, and a run that plays needs Pause.
  const isNeeded = (name: ButtonName): boolean =>
    name === 'continue'
      ? breakpoints.list.length > 0
      : name === 'play' && playback.playing && !view.showsMore;
  const shown = $derived(
    offered.filter((name) => !buttons || buttons.includes(name) || isNeeded(name)),
  );
  const primary = $derived((buttons ?? offered).find((name) => LIKELIEST.includes(name)));
  const remark = $derived(
    cursor.remark ||
      (cursor.isPartial && cursor.isAtEnd
        ? 'The steps after this one are still being recorded.'
        : ''),
  );
  const { past, next } = $derived(
    remark ? { past: remark, next: '' } : sentenceOf(tools.reading, cursor.step, cursor.hasLeapt),
  );
</script>

<div class="controls">
  <p role="status" aria-live={playback.playing ? 'off' : 'polite'}>
    <Ticked text={past} />
    <span class="next"><Ticked text={next} /></span>
  </p>
  {#if cursor.askedCell}<ChangeBar {cursor} {...cursor.askedCell} />{/if}
  <div class="row">
    <MoveButtons {tools} names={shown} {primary} />
    <Timeline {cursor} isPlain={!!buttons && !cursor.recording.machine && !view.showsMore} />
    {#if buttons}
      <button
        class="button quiet more"
        aria-expanded={view.showsMore}
        onclick={() => (view.showsMore = !view.showsMore)}
      >
        More
      </button>
    {/if}
  </div>
  {#if buttons && view.showsMore && shown.length < offered.length}
    <div class="row">
      <MoveButtons {tools} names={offered.filter((name) => !shown.includes(name))} />
    </div>
  {/if}
</div>

<style>
  .controls {
    container-type: inline-size;
    padding: 0.5rem 0.9rem 0.2rem;
    border-top: 1px solid var(--rule);
  }

  /* Its height is fixed, so that the buttons stay under the finger. */
  p {
    height: 1.5em;
    margin: 0 0 0.4rem;
    overflow: hidden auto;
    font-size: 0.9375rem;
    line-height: 1.5;
    contain: strict;
    scrollbar-width: thin;
  }

  .next {
    display: inline-block;
    color: var(--muted);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 0.9rem;
    margin-bottom: 0.4rem;
  }

  .more::after {
    content: '';
    border: 0.3em solid transparent;
    border-top-color: currentColor;
    border-bottom: 0;
  }

  .more[aria-expanded='true']::after {
    rotate: 180deg;
  }

  @container (width < 62rem) {
    p {
      height: 3em;
    }
  }

  @container (width < 30rem) {
    p {
      height: 4.2em;
      font-size: 0.8125rem;
      line-height: 1.4;
    }
  }

  :global(.debugger.projector) p {
    height: 2.6em;
    font-size: 1.375rem;
    line-height: 1.3;
  }

  @media print {
    .row {
      display: none;
    }
  }
</style>
