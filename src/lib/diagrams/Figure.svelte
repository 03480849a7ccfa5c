<!-- What all diagrams share: a picture that fits or scrolls, its text twin, and saving. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import FigureTools from './FigureTools.svelte';
  import { follow } from './follow.ts';
  import type { Rect } from './geometry.ts';
  import { keyed } from './text.ts';

  interface Props {
    title: string;
    bounds: Rect;
    /** The text twin, one item a line. */
    words: readonly string[];
    /** Said in place of the picture when there is nothing to draw. */
    empty?: string | false;
    /** The least and the most that the picture may be scaled to fit. From 0, it never scrolls. */
    scale?: readonly [number, number];
    /** A picture that grows and shrinks with the steps stays in the top left corner. */
    pinned?: boolean;
    /** When this changes, the element marked `data-follow` is scrolled into view. */
    moment?: unknown;
    /** Leaves the picture the whole width. By default, only in a narrow figure. */
    toolsBelow?: boolean;
    /** A picture that is too wide gets a button that shrinks it. */
    canFit?: boolean;
    /** Goes under the picture. */
    caption?: Snippet;
    /** Is told how far down the pane has scrolled. */
    children: Snippet<[number]>;
  }

  let {
    title,
    bounds,
    words,
    empty,
    scale = [1, 1],
    pinned = false,
    moment,
    toolsBelow,
    canFit = false,
    caption,
    children,
  }: Props = $props();

  const NARROW = 380;

  let pane: HTMLElement;
  let svg: SVGSVGElement;
  let width = $state(0);
  let paneWidth = $state(0);
  let isFitted = $state(false);
  let scrolled = $state(0);
  let asText = $state(false);
  let problem = $state('');

  const hasToolsBelow = $derived(toolsBelow ?? (width > 0 && width < NARROW));
  const isTooWide = $derived(canFit && paneWidth > 0 && bounds.width * scale[0] > paneWidth);
  const least = $derived(isTooWide && isFitted ? paneWidth / bounds.width : scale[0]);

  $effect(() => {
    if (moment === undefined) return;
    void paneWidth;
    const request = requestAnimationFrame(() => follow(pane));
    return () => cancelAnimationFrame(request);
  });

  async function save(): Promise<void> {
    try {
      (await import('./save.ts')).saveSvg(svg, title);
      problem = '';
    } catch {
      problem = 'The code that saves diagrams did not load. Reload the page and try again.';
    }
  }
</script>

<div class={['figure', { toolsBelow: hasToolsBelow }]} bind:offsetWidth={width}>
  {#if problem}<p class="alert" role="alert">{problem}</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div
    class="pane"
    role="group"
    aria-label="{title} diagram"
    tabindex="0"
    onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
    bind:this={pane}
    bind:offsetWidth={paneWidth}
  >
    <svg
      bind:this={svg}
      class={{ pinned, replaced: asText || empty }}
      role="presentation"
      viewBox="{bounds.x} {bounds.y} {bounds.width} {bounds.height}"
      preserveAspectRatio={pinned ? 'xMinYMin' : 'xMidYMid'}
      style:min-width="{bounds.width * least}px"
      style:min-height="{bounds.height * least}px"
      style:max-width="{bounds.width * scale[1]}px"
      style:max-height="{bounds.height * scale[1]}px"
    >
      {@render children(scrolled)}
    </svg>
    {#if empty}<p class="empty">{empty}</p>{/if}
    <ul class={asText && !empty ? 'words' : 'visually-hidden'} aria-label="{title} in words">
      {#each keyed(words) as { key, line } (key)}<li>{line}</li>{/each}
    </ul>
  </div>
  {#if caption && !asText}<div class="caption">{@render caption()}</div>{/if}
  {#if isTooWide && hasToolsBelow && !isFitted && !asText}
    <p class="caption cue" aria-hidden="true">Scroll sideways for the rest</p>
  {/if}
  <div class={['tools', { replaced: empty }]}>
    <FigureTools canFit={isTooWide && !asText} bind:isFitted bind:asText onsave={save} />
  </div>
</div>

<style>
  .figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    height: 100%;
    max-height: inherit;
    background: var(--panel);
  }

  .alert {
    grid-area: 1 / 1 / 2 / 3;
  }

  .pane {
    position: relative;
    display: flex;
    grid-area: 2 / 1;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  .pane > svg {
    width: 100%;
    height: 100%;
    margin: auto;
    background: var(--panel);
    fill: var(--ink);
    font: 12px var(--sans);
    font-variant-ligatures: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    /* Text is then scaled as a shape, instead of being set again at each new size. */
    text-rendering: geometricPrecision;
  }

  .pane > .pinned {
    margin: 0;
  }

  .figure .replaced {
    display: none;
  }

  .pane :global(:is(text, tspan)) {
    dominant-baseline: central;
  }

  .empty {
    margin: auto;
    padding: 1rem;
    color: var(--muted);
    font: 0.8125rem/1.55 var(--sans);
  }

  ul {
    top: 0;
    left: 0;
  }

  /* Unseen, but laid out at each step, so it takes the face that costs least. */
  .visually-hidden {
    contain: strict;
    font-family: monospace;
    text-rendering: optimizeSpeed;
  }

  .words {
    height: fit-content;
    margin: 0;
    padding: 0.6rem 0.5rem 0.6rem 1.75rem;
    font: 0.8125rem/1.55 var(--sans);
    overflow-wrap: anywhere;
  }

  .tools {
    display: flex;
    flex-direction: column;
    grid-area: 2 / 2;
    padding: 0.125rem;
  }

  .caption {
    grid-area: 3 / 1;
    align-self: center;
  }

  .cue {
    margin: 0 0.5rem;
    color: var(--muted);
    font: 0.75rem var(--sans);
  }

  .toolsBelow .pane {
    grid-column: 1 / 3;
  }

  .toolsBelow .tools {
    flex-direction: row;
    grid-row: 3;
  }

  /* A phone shows no scrollbar, so a fading edge says that the picture goes on. */
  @supports (animation-timeline: scroll()) {
    @media screen and (width < 700px) {
      .pane {
        animation: more linear both;
        animation-timeline: scroll(self x);
      }
    }

    @keyframes more {
      0%,
      90% {
        mask: linear-gradient(to left, #0003, #000 1.5rem);
      }
      100% {
        mask: none;
      }
    }
  }

  @media print {
    .tools {
      display: none;
    }
  }
</style>
