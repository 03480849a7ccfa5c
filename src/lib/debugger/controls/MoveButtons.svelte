<script lang="ts">
  import type { ButtonName } from '#lib/debugger/buttons.ts';
  import type { MoveName } from '#lib/debugger/state/moves.ts';
  import type { Tools } from '#lib/debugger/state/session.svelte.ts';

  interface Props {
    tools: Tools;
    names: readonly ButtonName[];
    /** The one that the reader is expected to press. */
    primary?: ButtonName;
  }

  const { tools, names, primary }: Props = $props();
  const { cursor, playback, breakpoints } = $derived(tools);

  const isCoarse = (name: ButtonName): boolean => ['previous', 'next', 'play'].includes(name);
  const groups = $derived(
    [names.filter(isCoarse), names.filter((name) => !isCoarse(name))].filter(
      ({ length }) => length > 0,
    ),
  );

  const MOVERS = {
    previous: { label: 'Previous transition', long: '‹', short: '‹' },
    next: { label: 'Next transition', long: 'Next transition ›', short: 'Next ›' },
    back: { label: 'Step back', long: 'Step back', short: 'Back' },
    into: { label: 'Step into', long: 'Step into', short: 'Into' },
    over: { label: 'Step over', long: 'Step over', short: 'Over' },
    out: { label: 'Step out', long: 'Step out', short: 'Out' },
  } satisfies Partial<Record<MoveName, object>>;
</script>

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

<div class="groups">
  {#each groups as group (group[0])}
    <div class="buttons">
      {#each group as name (name)}
        {#if name === 'play'}
          <button
            class={['button play', { primary: name === primary }]}
            onclick={() => playback.toggle()}
          >
            {playback.playing ? 'Pause' : 'Play'}
          </button>
        {:else if name === 'continue'}
          {@render continuer(
            -1,
            'Continue backwards',
            'M15 3v10L7.5 8zM3.5 5.5a2.5 2.5 0 1 0 .01 0z',
            cursor.step === 0,
          )}
          {@render continuer(
            1,
            'Continue',
            'M1 3v10l7.5-5zM12.5 5.5a2.5 2.5 0 1 0 .01 0z',
            cursor.isAtEnd,
          )}
        {:else}
          {const { label, long, short } = MOVERS[name]}
          <button
            class={['button', name, { primary: name === primary }]}
            aria-label={label}
            title={name === 'previous' ? label : undefined}
            aria-disabled={name === 'previous' || name === 'back'
              ? cursor.isAtStart
              : cursor.isAtEnd}
            onclick={() => cursor.move(name)}
          >
            <span class="long">{long}</span><span class="short">
              {names.length > (name === 'next' ? 3 : 4) ? short : long}
            </span>
          </button>
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.9rem;
  }

  .buttons {
    display: flex;
    gap: 0.3rem;
  }

  .previous {
    min-width: 2.125rem;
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

  @container (width < 30rem) {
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

    .groups {
      flex-basis: 100%;
      column-gap: 0.3rem;
    }

    .button {
      min-height: 2.5rem;
      padding-inline: 0.4rem;
    }
  }
</style>
