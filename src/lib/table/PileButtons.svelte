<script lang="ts" module>
  /** A drag under way: the pile it began on, and how far it has come. */
  export interface Drag {
    readonly pile: number;
    readonly x: number;
    readonly y: number;
  }
</script>

<script lang="ts">
  import { neighbour } from './neighbour.ts';
  import type { LaidPile } from './lay-pile.ts';

  interface Props {
    piles: readonly LaidPile[];
    names: readonly string[];
    selected: number | null;
    drag: Drag | null;
    onpile: (pile: number) => void;
    ondrag?: (from: number, to: number) => void;
    oncancel?: () => void;
  }

  let { piles, names, selected, drag = $bindable(), onpile, ondrag, oncancel }: Props = $props();

  /** A press that wanders less than this many pixels is a click. */
  const SLACK = 8;
  const buttons: HTMLButtonElement[] = $state([]);
  let press: Drag | null = null;
  let dragged = false;
  let target = $state(-1);

  function down(event: PointerEvent, pile: number): void {
    dragged = false;
    if (event.button !== 0 || !ondrag) return;
    press = { pile, x: event.clientX, y: event.clientY };
    buttons[pile].setPointerCapture(event.pointerId);
  }

  function move({ clientX, clientY }: PointerEvent): void {
    if (!press) return;
    const [x, y] = [clientX - press.x, clientY - press.y];
    if (!drag && Math.hypot(x, y) < SLACK) return;
    const under = document.elementsFromPoint(clientX, clientY);
    drag = { pile: press.pile, x, y };
    target = buttons.findIndex((button) => under.includes(button));
  }

  function up(): void {
    // A drag that ends where it began is a shaky click.
    if (drag && target !== drag.pile) {
      dragged = true;
      if (target >= 0) ondrag?.(drag.pile, target);
    }
    release();
  }

  function release(): void {
    press = drag = null;
    target = -1;
  }

  function click(event: MouseEvent, pile: number): void {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || !dragged) onpile(pile);
  }

  function keydown(event: KeyboardEvent, pile: number): void {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const next = neighbour(piles, pile, event.key);
    if (next !== null) {
      buttons[next].focus();
    } else if (event.key === 'Escape' && (drag || selected !== null)) {
      dragged = true;
      release();
      oncancel?.();
    } else {
      return;
    }
    // The page has its own uses for these keys.
    event.preventDefault();
    event.stopPropagation();
  }
</script>

{#each piles as { box, pile, spots } (pile)}
  {const top = $derived(spots.at(-1))}
  <button
    bind:this={buttons[pile]}
    type="button"
    aria-label={names[pile]}
    aria-pressed={pile === selected}
    class={{ target: pile === target && pile !== drag?.pile }}
    style:left="{box.x}px"
    style:top="{box.y}px"
    style:width="{box.width}px"
    style:height="{box.height}px"
    onclick={(event) => click(event, pile)}
    onkeydown={(event) => keydown(event, pile)}
    onpointerdown={(event) => down(event, pile)}
    onpointermove={move}
    onpointerup={up}
    onpointercancel={release}
  >
    {#if top && ondrag}<span style:height="{top.y + top.height - box.y}px"></span>{/if}
  </button>
{/each}

<style>
  button {
    position: absolute;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
    -webkit-tap-highlight-color: transparent;
  }

  /* A finger on the cards drags them, whichever way it sets off. Below them it scrolls the page. */
  span {
    position: absolute;
    inset: 0 0 auto;
    touch-action: pinch-zoom;
  }

  button:focus-visible {
    outline: 2px solid var(--on-felt);
    outline-offset: -1px;
  }

  .target {
    outline: 2px dashed var(--now-on-felt);
    outline-offset: -2px;
  }
</style>
