<script lang="ts">
  import type { DrawnCard } from './arrange.ts';
  import CardFace from './CardFace.svelte';

  interface Props {
    drawn: DrawnCard;
    animate: boolean;
    reveal: boolean;
    banner: boolean;
    lit: boolean;
    selected: boolean;
    /** A variable refers to it. */
    named: boolean;
    /** How far the pointer has carried it. */
    carried: { x: number; y: number } | null;
  }

  const { drawn, animate, reveal, banner, lit, selected, named, carried }: Props = $props();
  const { card, width, pile, overlapped } = $derived(drawn);
  const shown = $derived(card.faceUp || reveal);
  const held = $derived(pile === null || named);
  const lift = $derived(selected ? Math.min(5, width / 10) : 0);
  const x = $derived(drawn.x + (carried?.x ?? 0));
  const y = $derived(drawn.y + (carried?.y ?? 0) - lift);
  const layer = $derived(drawn.layer + (carried ? 2000 : 1));

  let paper: HTMLElement;
  let before: { pile: number | null; shown: boolean } | undefined;

  // A card that stays buried needs no painting. One that is going under a pile is seen on its way.
  const isUnseen = $derived(
    drawn.buried && !lit && (before?.pile ?? pile) === pile && before?.pile !== null,
  );

  // A card that changes pile travels above the others, unless it is going under one.
  $effect(() => {
    const hasChanged = before?.pile !== pile || before.shown !== shown;
    if (
      before &&
      hasChanged &&
      animate &&
      !matchMedia('(prefers-reduced-motion: reduce)').matches
    ) {
      const above = layer + 1000;
      if (before.pile !== pile && !drawn.buried) {
        paper.parentElement?.animate({ zIndex: [above, above] }, 320);
      }
      if (before.shown !== shown) {
        paper.animate({ scale: ['0 1', '1 1'] }, { duration: 260, easing: 'ease-out' });
      }
    }
    before = { pile, shown };
  });
</script>

<div
  class={['card', { animate: animate && !carried && !isUnseen, unseen: isUnseen }]}
  style:--width="{width}px"
  style:--showing="{drawn.showing}px"
  style:translate="{x}px {y}px"
  style:rotate="{drawn.angle}deg"
  style:z-index={layer}
>
  <div
    bind:this={paper}
    class={[
      'paper',
      {
        back: !shown,
        revealed: shown && !card.faceUp,
        buried: drawn.buried,
        flying: pile === null || carried,
        marked: (held && !drawn.buried) || selected,
        twice: drawn.twice,
        lit,
      },
    ]}
  >
    {#if shown}<CardFace rank={card.rank} suit={card.suit} {width} {banner} {overlapped} />{/if}
    {#if drawn.twice}<span class="times">×2</span>{/if}
  </div>
  {#if shown && card.badge !== null}
    <span class={['badge', { held }]} style:--share="{drawn.share * 100}%">{card.badge}</span>
  {/if}
</div>

<style>
  .card {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--width);
    aspect-ratio: 5 / 7;
    contain: size layout;
  }

  .animate {
    transition: 320ms cubic-bezier(0.3, 0, 0.2, 1);
    transition-property: translate, rotate, width;
  }

  .unseen .paper {
    display: none;
  }

  .paper {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--width) * 0.085);
    background: var(--chip-paper);
    box-shadow:
      0 0 0 0.5px #0006,
      0 1px 3px #0005;
    forced-color-adjust: none;
  }

  .buried {
    box-shadow: none;
  }

  .flying {
    box-shadow: 0 5px 12px #0006;
  }

  .back::before {
    --lattice: #fff4 0 1px, transparent 1px calc(var(--width) * 0.11);
    content: '';
    position: absolute;
    inset: calc(var(--width) * 0.055);
    border-radius: calc(var(--width) * 0.045);
    background:
      repeating-linear-gradient(52deg, var(--lattice)),
      repeating-linear-gradient(-52deg, var(--lattice)), var(--card-back);
    box-shadow: inset 0 0 0 calc(var(--width) * 0.03) var(--card-back);
  }

  .revealed {
    background: repeating-linear-gradient(52deg, #8e213426 0 2px, transparent 2px 5px)
      var(--chip-paper);
  }

  .marked {
    outline: max(2px, var(--width) * 0.045) solid var(--now-on-felt);
  }

  .twice {
    outline: 2px dashed var(--now-on-felt);
  }

  .lit {
    outline: 3px solid var(--now-on-felt);
    background: color-mix(in srgb, var(--now-on-felt) 45%, var(--chip-paper));
    box-shadow: 0 0 12px 4px var(--now-on-felt);
  }

  .times {
    position: absolute;
    bottom: 1px;
    left: 1px;
    padding: 0 2px;
    border-radius: 3px;
    background: var(--chip-ink);
    color: var(--now-on-felt);
    font: 700 0.85em/1.2 var(--sans);
  }

  /* The bar under the number lets the eye see a row come into order. */
  .badge {
    position: absolute;
    top: calc(100% + 1px);
    width: calc(var(--showing) - 2px);
    padding-bottom: 3px;
    background: linear-gradient(90deg, currentColor var(--share), #fff3 0) bottom / 100% 3px
      no-repeat;
    font: 500 min(0.9em, var(--showing) * 0.38) / 1.2 var(--sans);
    text-align: center;
  }

  .badge.held {
    color: var(--now-on-felt);
  }
</style>
