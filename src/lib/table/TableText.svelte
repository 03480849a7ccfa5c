<script lang="ts">
  import { counted } from '#lib/cards/notation.ts';
  import CardChip from './CardChip.svelte';
  import { doubled, type Scene } from './scene.ts';
  import { groupsOf } from './describe-piles.ts';

  interface Props {
    scene: Scene;
    reveal: boolean;
    onpoint?: (id: number | null) => void;
    onpick?: (id: number) => void;
  }

  const { scene, reveal, onpoint, onpick }: Props = $props();
  const twice = $derived(doubled(scene));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="text" role="group" aria-label="The cards as a list" tabindex="0">
  {#if onpick}<p>Choose a card to see every move it makes.</p>{/if}
  <dl>
    {#each groupsOf(scene) as { name, cards, stacked, count }, index (index)}
      <dt>
        {name}
        <small>{counted(count, 'card')}{stacked && cards[1] ? ', top first' : ''}</small>
      </dt>
      <dd>
        {#each cards as card, position (position)}
          {#snippet entry()}
            {#if card.faceUp || reveal}
              <CardChip rank={card.rank} suit={card.suit} />
              <small>{card.badge}{card.faceUp ? '' : 'down'}</small>
            {:else}
              <span class="back" role="img" aria-label="face-down card"></span>
            {/if}
            {#if twice.has(card.id)}<small>in two places</small>{/if}
            {#each scene.variables.get(card.id) ?? [] as variable (variable)}
              <code>{variable}</code>
            {/each}
          {/snippet}
          {#if onpick}
            <button
              type="button"
              onclick={() => onpick(card.id)}
              onfocus={() => onpoint?.(card.id)}
              onblur={() => onpoint?.(null)}
            >
              {@render entry()}
            </button>
          {:else}
            <span>{@render entry()}</span>
          {/if}
        {/each}
      </dd>
    {/each}
  </dl>
</div>

<style>
  .text {
    position: absolute;
    inset: 0;
    overflow: auto;
    padding: 0.6rem 0.9rem 2rem;
    outline-offset: -2px;
    background: var(--panel);
    color: var(--ink);
    font-size: 0.875rem;
  }

  p,
  dl {
    margin: 0;
  }

  p,
  small {
    color: var(--muted);
    font-weight: 400;
  }

  dt {
    margin-top: 0.4rem;
    font-weight: 600;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem;
    margin: 0;
  }

  dd > * {
    display: inline-flex;
    align-items: center;
    gap: 0.15rem;
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
  }

  button {
    cursor: pointer;
  }

  .back {
    width: 1.4rem;
    height: 1.3rem;
    border: 2px solid var(--chip-paper);
    border-radius: 0.25rem;
    background: var(--card-back);
  }
</style>
