<script lang="ts">
  import Hotspot from '#lib/diagrams/Hotspot.svelte';
  import { moveFocus, pointing, type Pane } from './actions.ts';
  import Chip from './Chip.svelte';
  import { CHIP, HEAD, NOTE, PADDING, ROW, TEXT_SIZE, chipAt } from './measure.ts';
  import { isClosure, isFold } from './model.ts';
  import More from './More.svelte';
  import Pager from './Pager.svelte';
  import type { PlacedBox } from './place.ts';
  import Row from './Row.svelte';
  import { describeValue } from './describe-heap.ts';

  interface Props {
    placed: PlacedBox;
    selected: boolean;
    isFollowed: boolean;
    pane: Pane;
  }

  let { placed, selected, isFollowed, pane }: Props = $props();

  const { box, x, y, width, height, tops } = $derived(placed);

  let group: SVGGElement;

  function press(): void {
    pane.point(box.id);
    if (box.id !== null && !isClosure(box.id)) pane.pick?.(box.id);
  }

  // Opening or folding a list removes the button that did it, so the box takes the focus.
  const keepFocus = (): void => group.querySelector('button')?.focus({ preventScroll: true });
  const own: Pane = $derived({
    ...pane,
    open: (id) => (keepFocus(), pane.open(id)),
    turnTo: (list, first) => {
      const isPaging = box.parts.some((part) => part.kind === 'page' && part.page.list === list);
      if (first === null || !isPaging) keepFocus();
      pane.turnTo(list, first);
    },
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its buttons) -->
<g
  bind:this={group}
  class={[
    'box',
    { frame: box.id === null, closure: isClosure(box.id), selected, lit: pane.isLit(box.id) },
  ]}
  transform="translate({x} {y})"
  role="group"
  aria-label={box.title}
  onkeydown={moveFocus}
>
  <rect {width} {height} rx="6" data-follow={(selected && isFollowed) || undefined} />
  <path class="head" d="M1 {HEAD - 1}V6q0 -5 5 -5h{width - 12}q5 0 5 5V{HEAD - 1}z" />
  <g aria-hidden="true">
    <text class="title" x={PADDING} y={HEAD / 2}>{box.title}</text>
    {#if box.face}
      <Chip face={box.face} at={{ ...CHIP, x: width - CHIP.width - 4, y: 3, height: 18 }} />
    {:else}
      <text
        class={['note', { resized: box.resized }]}
        x={width - PADDING}
        y={HEAD / 2}
        text-anchor="end"
        font-size={TEXT_SIZE}
      >
        {box.note}
      </text>
    {/if}
  </g>
  <Hotspot
    at={{ x: 0, y: 0, width, height: HEAD }}
    label="{box.title}. The arrow keys move through it"
    onclick={press}
    onpoint={pointing(pane, box.id)}
  />
  {#each box.parts as part, index (part.kind === 'page' ? part.page.list : index)}
    {const top = $derived(tops[index])}
    {#if part.kind === 'row' || part.kind === 'inner'}
      <Row item={part.slot} inner={part.kind === 'inner'} {top} {width} pane={own} />
    {:else if part.kind === 'fold'}
      <More fold={part.fold} at={{ x: 0, y: top, width, height: ROW }} pane={own} />
    {:else if part.kind === 'page'}
      <Pager page={part.page} {top} {width} pane={own} />
    {:else if part.kind === 'note'}
      <text class="note" x={PADDING} y={top + NOTE / 2} font-size={TEXT_SIZE}>{part.text}</text>
    {:else}
      {#each part.items as item, n (n)}
        {const at = $derived(chipAt(n, top))}
        {#if isFold(item)}
          <More fold={item} {at} pane={own} />
        {:else}
          {const { face, changed, chosen, target } = $derived(item)}
          <Chip
            {at}
            {face}
            {changed}
            {chosen}
            lit={pane.isLit(target)}
            shared={pane.isDrawn(target)}
          />
          <Hotspot
            {at}
            label="{item.path}: {describeValue(item)}. Ask when it changes"
            tabindex={-1}
            onclick={() => pane.ask(item)}
            onpoint={pointing(pane, target)}
          />
        {/if}
      {/each}
    {/if}
  {/each}
</g>

<style>
  rect {
    fill: var(--panel);
    stroke: color-mix(in srgb, var(--edge) 70%, var(--panel));
  }

  .head {
    fill: none;
  }

  .frame .head {
    fill: var(--sunken);
  }

  .closure > rect {
    stroke-dasharray: 4 3;
  }

  .selected .head {
    fill: var(--now-wash);
  }

  .selected > rect {
    stroke: var(--now);
    stroke-width: 1.6;
  }

  .lit > rect {
    stroke: var(--accent);
    stroke-width: 2.5;
  }

  .title {
    font-weight: 650;
  }

  .note {
    fill: var(--muted);
  }

  .resized {
    fill: var(--now-ink);
    font-weight: 700;
  }
</style>
