<script lang="ts">
  import { moveFocus, type Pane } from '#lib/diagrams/objects/actions.ts';
  import { Glide } from './glide.svelte.ts';
  import type { Panel } from './model.ts';
  import Piece from './Piece.svelte';
  import Tag from './Tag.svelte';
  import Wire from './Wire.svelte';

  let { panels, glides, pane }: { panels: readonly Panel[]; glides: boolean; pane: Pane } =
    $props();

  const pieces = $derived(
    new Map(panels.flatMap((panel) => panel.pieces).map((piece) => [piece.key, piece])),
  );
  const glide = new Glide(
    () => panels.flatMap((panel) => [...panel.pieces, ...panel.tags]),
    () => glides,
  );
  // The pane scrolls to the chosen part, or else to what the line uses, or else to what it changed.
  const followed = $derived.by(() => {
    const all = [...pieces.values()].filter(({ look }) => look !== 'fact');
    return all.find(({ used }) => used) ?? all.find(({ changed }) => changed);
  });
  const relinked = $derived(
    new Set(
      panels.flatMap(({ wires }) =>
        wires.flatMap((wire) => (wire.changed ? [wire.from, wire.to] : [])),
      ),
    ),
  );
</script>

{#each panels as panel (panel.key)}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its buttons) -->
  <g class="shape" role="group" aria-label={panel.name} onkeydown={moveFocus}>
    <g aria-hidden="true">
      {#each panel.wires as wire, index (index)}
        <Wire {wire} from={glide.at(pieces.get(wire.from)!)} to={glide.at(pieces.get(wire.to)!)} />
      {/each}
    </g>
    {#each panel.pieces as piece (piece.key)}
      <Piece
        {piece}
        at={glide.at(piece)}
        isFollowed={piece === followed}
        isRelinked={relinked.has(piece.key)}
        {pane}
      />
    {/each}
    <g aria-hidden="true">
      {#each panel.tags as tag (tag.key)}<Tag {tag} at={glide.at(tag)} />{/each}
    </g>
  </g>
{/each}
