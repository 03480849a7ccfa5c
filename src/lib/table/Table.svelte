<script lang="ts">
  import type { Felt } from '#lib/cards/layout.ts';
  import { presenting } from '#lib/ui/presenting.svelte.ts';
  import { steady } from '#lib/ui/steady.ts';
  import { arrange, cardAt, type Arrangement, type DrawnCard } from './arrange.ts';
  import { feltsOf } from './auto-felts.ts';
  import Markings from './Markings.svelte';
  import PileButtons, { type Drag } from './PileButtons.svelte';
  import { movable, type Scene } from './scene.ts';
  import TableCard from './TableCard.svelte';
  import TableText from './TableText.svelte';
  import { describeGroup, groupsOf } from './describe-piles.ts';

  interface Props {
    /** From `places`. */
    scene: Scene;
    /** Off while scrubbing. */
    animate?: boolean;
    /** Shows the faces of face-down cards. */
    reveal?: boolean;
    /** The ids of cards pointed at, here or in another pane. */
    lit?: readonly number[];
    onpoint?: (id: number | null) => void;
    /** Asks about a card: by a click, or a right click where a click plays. */
    onpick?: (id: number) => void;
    selected?: number | null;
    /** Makes the piles buttons. */
    onpile?: (pile: number) => void;
    ondrag?: (from: number, to: number) => void;
    oncancel?: () => void;
  }

  const {
    scene,
    animate = true,
    reveal = false,
    lit = [],
    onpoint,
    onpick,
    selected = null,
    onpile,
    ondrag,
    oncancel,
  }: Props = $props();

  let surface: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let listing = $state(false);
  let drag: Drag | null = $state(null);
  let pointed: number | null = $state(null);

  const { layout } = $derived(scene);
  const felts = $derived(feltsOf(layout));
  const steadily = steady<Arrangement>();
  const smallestText = $derived(presenting.on ? 14 : undefined);
  const arrangement = $derived(steadily(arrange(scene, width, height, reveal, smallestText)));
  const descriptions = $derived(groupsOf(scene).map((group) => describeGroup(group, reveal)));
  const banner = $derived(layout.piles.some((pile) => pile.spread === 'column'));

  const shape = (felt: Felt): number => felt.width / felt.height;
  const liftedFrom = (pile: number | null | undefined, drawn: DrawnCard): boolean =>
    typeof pile === 'number' && movable(scene, pile).includes(drawn.card);

  function idAt({ clientX, clientY }: MouseEvent): number | null {
    if (listing) return null;
    const { left, top } = surface.getBoundingClientRect();
    return cardAt(arrangement, clientX - left, clientY - top)?.card.id ?? null;
  }

  function point(id: number | null): void {
    if (id !== pointed) onpoint?.((pointed = id));
  }

  function pick(event: MouseEvent): void {
    const id = idAt(event);
    if (id === null || !onpick) return;
    event.preventDefault();
    onpick(id);
  }
</script>

<div class="frame">
  <div class="table" style:--wide={shape(felts[0])} style:--narrow={shape(felts[felts.length - 1])}>
    <!-- The list below does the same by keyboard. -->
    <div
      bind:this={surface}
      bind:clientWidth={width}
      bind:clientHeight={height}
      class={['surface', { pickable: onpick && pointed !== null }]}
      role="presentation"
      inert={listing}
      style:font-size="{arrangement.fontSize}px"
      onpointermove={(event) => point(drag ? null : idAt(event))}
      onpointerleave={() => point(null)}
      onclick={onpile ? undefined : pick}
      oncontextmenu={onpile ? pick : undefined}
    >
      {#if width > 0 && height > 0}
        <div
          class="picture"
          aria-hidden="true"
          style:--width="{width}px"
          style:--height="{height}px"
        >
          <Markings {arrangement} variables={scene.variables} {selected} />
          {#each arrangement.cards as drawn (drawn.key)}
            <TableCard
              {drawn}
              {animate}
              {reveal}
              {banner}
              lit={lit.includes(drawn.card.id)}
              selected={liftedFrom(selected, drawn)}
              named={scene.variables.has(drawn.card.id)}
              carried={liftedFrom(drag?.pile, drawn) ? drag : null}
            />
          {/each}
        </div>
      {/if}
      {#if onpile}
        <PileButtons
          piles={arrangement.piles}
          names={descriptions}
          bind:drag
          {selected}
          {onpile}
          {ondrag}
          {oncancel}
        />
      {/if}
      <div class="visually-hidden">
        {#each descriptions.slice(onpile ? layout.piles.length : 0) as text, index (index)}
          <p>{text}</p>
        {/each}
      </div>
    </div>
    <button type="button" aria-expanded={listing} onclick={() => (listing = !listing)}>
      List cards
    </button>
    {#if listing}<TableText {scene} {reveal} {onpoint} {onpick} />{/if}
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
    width: 100%;
    height: 100%;
  }

  /* It takes its parent's height, or its own shape if the parent has none. */
  .table {
    position: relative;
    isolation: isolate;
    width: 100%;
    height: 100%;
    aspect-ratio: var(--wide);
    overflow: hidden;
    background: radial-gradient(ellipse at 50% 40%, var(--felt) 20%, var(--felt-edge) 115%)
      var(--felt);
    color: var(--on-felt);
    font-family: var(--sans);
  }

  @container (width < 480px) {
    .table {
      aspect-ratio: var(--narrow);
    }
  }

  .surface,
  .picture {
    position: absolute;
    inset: 0;
    contain: strict;
    user-select: none;
  }

  .surface {
    bottom: var(--list-room, 0);
  }

  .picture {
    pointer-events: none;
  }

  /* On a slide's low table it would cover a label. */
  :global([data-present]) button {
    display: none;
  }

  /* Nothing is measured again for paper, so the screen's picture is shrunk to fit. */
  @media print {
    .surface {
      container-type: size;
    }

    .picture {
      inset: 50%;
      width: var(--width);
      height: var(--height);
      translate: -50% -50%;
      scale: min(1, tan(atan2(100cqw, var(--width))), tan(atan2(100cqh, var(--height))));
    }

    button {
      display: none;
    }
  }

  .pickable {
    cursor: pointer;
  }

  button {
    position: absolute;
    right: 4px;
    bottom: 4px;
    z-index: 1;
    min-height: 24px;
    padding: 0 0.6em;
    border: 1px solid #fff3;
    border-radius: var(--radius);
    background: var(--felt-edge);
    color: var(--on-felt);
    font: 500 11px var(--sans);
    cursor: pointer;
  }

  button[aria-expanded='false']:focus-visible {
    outline-color: var(--on-felt);
  }

  button[aria-expanded='true']::after {
    content: ' ×' / '';
  }
</style>
