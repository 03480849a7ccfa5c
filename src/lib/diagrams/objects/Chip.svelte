<script lang="ts">
  import { face, type CardLike } from '#lib/cards/notation.ts';
  import { centre, type Rect } from '#lib/diagrams/geometry.ts';

  interface Props {
    at: Rect;
    /** Null for a slot with no card in it. */
    card: CardLike | null;
    changed?: boolean;
    lit?: boolean;
    chosen?: boolean;
    /** Something else in the picture refers to this card too. */
    shared?: boolean;
  }

  let { at, card, changed, lit, chosen, shared }: Props = $props();

  const red = $derived(card?.suit === 'hearts' || card?.suit === 'diamonds');
</script>

<g class={{ changed, lit: lit || chosen, shared, red }} aria-hidden="true">
  <rect {...at} rx="3" data-follow={chosen ? 'first' : undefined} />
  <text {...centre(at)}>{card ? face(card) : '·'}</text>
</g>

<style>
  rect {
    fill: var(--page);
    stroke: color-mix(in srgb, var(--edge) 55%, var(--panel));
  }

  text {
    font-size: 10.5px;
    font-weight: 550;
    letter-spacing: -0.04em;
    text-anchor: middle;
  }

  .red text {
    fill: var(--red-suit);
  }

  .shared rect {
    stroke: var(--ink);
    stroke-width: 1.4;
  }

  .changed rect {
    fill: var(--now-wash);
    stroke: var(--now);
    stroke-width: 2;
  }

  .lit rect {
    fill: var(--accent-wash);
    stroke: var(--accent);
    stroke-width: 2.5;
  }
</style>
