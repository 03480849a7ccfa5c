<script lang="ts">
  import Arrow from '#lib/diagrams/Arrow.svelte';
  import type { Pane } from './actions.ts';
  import Box from './Box.svelte';
  import type { Picture } from './picture.ts';

  interface Props {
    picture: Picture;
    /** The key of the selected frame. */
    selected: string;
    /** The pane scrolls to that frame. */
    isFollowed: boolean;
    pane: Pane;
  }

  let { picture, selected, isFollowed, pane }: Props = $props();
</script>

{#each picture.boxes as placed (placed.key)}
  <Box {placed} selected={placed.box.key === selected} {isFollowed} {pane} />
{/each}
<g aria-hidden="true">
  {#each picture.arrows as { key, points, target, changed, chosen, faint, turnsBack } (key)}
    <Arrow
      {points}
      now={changed}
      lit={chosen || pane.isLit(target)}
      {faint}
      sweeping={!turnsBack}
      dotted
    />
  {/each}
</g>
