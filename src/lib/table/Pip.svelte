<script lang="ts">
  import type { Suit } from '#lib/cards/card.ts';
  import { SUIT_SHAPES } from './artwork.ts';

  interface Props {
    suit: Suit;
    x?: number;
    y?: number;
    size?: number;
    upsideDown?: boolean;
  }

  const { suit, x = 0, y = 0, size = 20, upsideDown = false }: Props = $props();
</script>

<path
  d={SUIT_SHAPES[suit]}
  transform="translate({x} {y}) scale({(upsideDown ? -size : size) / 20})"
/>
