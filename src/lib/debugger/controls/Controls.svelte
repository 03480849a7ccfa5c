<script lang="ts">
  import type { MoveName } from '#lib/debugger/state/moves.ts';
  import type { Tools } from '#lib/debugger/state/session.svelte.ts';
  import { sentenceAt } from '#lib/debugger/views/sentence.ts';
  import ChangeBar from './ChangeBar.svelte';
  import Timeline from './Timeline.svelte';

  interface Props {
    tools: Tools;
    /** Continue is offered even before there is a breakpoint. */
    showsAll: boolean;
  }

  const { tools, showsAll }: Props = $props();
  const { cursor, playback, breakpoints } = $derived(tools);
  const hasMachine = $derived(cursor.recording.machine !== null);
  const sentence = $derived(
    cursor.remark || sentenceAt(cursor.run, cursor.step, cursor.scene, tools.reveals),
  );
</script>

{#snippet mover(move: MoveName, name: string, short: string, isOff: boolean, primary = false)}
  <button
    class={['button', { primary }]}
    aria-label={name}
    aria-disabled={isOff}
    onclick={() => cursor.move(move)}
  >
    <span class="long">{name}</span><span class="short">{short}</span>
  </button>
{/snippet}

{#snippet continuer(direction: 1 | -1, name: string, path: string, isOff: boolean)}
  <button
    class="button icon"
    aria-label={name}
    title={name}
    aria-disabled={isOff || breakpoints.searching}
    onclick={() => isOff || breakpoints.continue(direction)}
  >
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg>
  </button>
{/snippet}

<div class="controls">
  <p role="status" aria-live={playback.playing ? 'off' : 'polite'}>
    {#each sentence.split('`') as part, index (index)}
      {#if index % 2 === 1}<code>{part}</code>{:else}{part}{/if}
    {/each}
  </p>
  {#if cursor.askedCell}<ChangeBar {cursor} {...cursor.askedCell} />{/if}
  <div class="row">
    <div class="buttons">
      {#if hasMachine}
        {@render mover('previous', 'Previous transition', 'Previous', cursor.isAtStart)}
        {@render mover('next', 'Next transition', 'Next transition', cursor.isAtEnd, true)}
      {/if}
      <button class="button play" onclick={() => playback.toggle()}>
        {playback.playing ? 'Pause' : 'Play'}
      </button>
    </div>
    <div class="buttons">
      {@render mover('back', 'Step back', 'Back', cursor.isAtStart)}
      {@render mover('into', 'Step into', 'Into', cursor.isAtEnd, !hasMachine)}
      {@render mover('over', 'Step over', 'Over', cursor.isAtEnd)}
      {@render mover('out', 'Step out', 'Out', cursor.isAtEnd)}
      {#if showsAll || breakpoints.list.length > 0}
        {@render continuer(
          -1,
          'Continue backwards',
          'M15 3v10L7.5 8zM3.5 5.5a2.5 2.5 0 1 0 .01 0z',
          cursor.isAtStart,
        )}
        {@render continuer(
          1,
          'Continue',
          'M1 3v10l7.5-5zM12.5 5.5a2.5 2.5 0 1 0 .01 0z',
          cursor.isAtEnd,
        )}
      {/if}
    </div>
    <Timeline {cursor} />
  </div>
</div>

<style>
  .controls {
    container-type: inline-size;
    padding: 0.55rem 0.9rem 0.3rem;
    border-top: 1px solid var(--rule);
  }

  /* Its height is fixed, so that the buttons stay under the finger. */
  p {
    height: 1.5em;
    margin: 0 0 0.4rem;
    overflow: hidden;
    font-size: 0.9375rem;
    line-height: 1.5;
  }

  code {
    font-size: 0.9em;
  }

  .row,
  .buttons {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .row {
    flex-wrap: wrap;
    gap: 0.4rem 0.9rem;
  }

  .play {
    min-width: 3.9rem;
  }

  .icon {
    padding: 0 0.5rem;
  }

  svg {
    width: 1rem;
    height: 1rem;
    fill: currentColor;
  }

  .short {
    display: none;
  }

  @container (width < 66rem) {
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

    .long {
      display: none;
    }

    .short {
      display: inline;
    }

    .buttons,
    .button {
      flex: auto;
    }

    .button {
      min-height: 2.5rem;
      padding-inline: 0.4rem;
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
