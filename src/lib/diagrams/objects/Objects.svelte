<script lang="ts">
  import { SvelteMap, SvelteSet } from 'svelte/reactivity';
  import Arrow from '#lib/diagrams/Arrow.svelte';
  import Figure from '#lib/diagrams/Figure.svelte';
  import { steady } from '#lib/ui/steady.ts';
  import type { Recording } from '#lib/trace/query/recording.ts';
  import type { Cell } from '#lib/trace/query/heap.ts';
  import { noFaces, type FaceOf } from '#lib/diagrams/values.ts';
  import type { Pane } from './actions.ts';
  import Box from './Box.svelte';
  import { heapAt } from './heap.ts';
  import { isClosure } from './model.ts';
  import { pictureOf, type Picture } from './picture.ts';
  import { describeHeap } from './describe-heap.ts';

  interface Props {
    recording: Recording;
    step: number;
    /** The step that changes are marked from. By default, the one before. */
    since?: number;
    /** An index into the call stack, innermost first. */
    frame?: number;
    /** The ids of the objects to light up. */
    lit?: Iterable<number>;
    /** The one variable, field or slot to light up, with its arrow. */
    litCell?: Cell | null;
    onpoint?: (id: number | null) => void;
    onask?: (cell: Cell, label: string) => void;
    faceOf?: FaceOf;
  }

  let {
    recording,
    step,
    since,
    frame = 0,
    lit = [],
    litCell,
    onpoint,
    onask,
    faceOf = noFaces,
  }: Props = $props();

  // Ids mean nothing in another recording, so a new one starts folded.
  const unfolded = $derived(
    recording && { pages: new SvelteMap<string, number>(), objects: new SvelteSet<number>() },
  );
  const heap = $derived(heapAt({ recording, step, since, unfolded, faceOf, litCell }, frame));
  const steadily = steady<Picture>();
  const picture = $derived(steadily(pictureOf(heap)));
  const drawn = $derived(new Set(heap.objects.map(({ box }) => box.id)));
  let pointed: number | null = $state(null);
  const lights = $derived(new Set(pointed === null ? lit : [...lit, pointed]));

  // A game needs three columns. The scale never follows the step, or every box would move.
  const scale = $derived(recording.machine ? 0.92 : 1);

  const pane: Pane = {
    isLit: (id) => id !== null && lights.has(id),
    hidesLit: (fold) => lights.size > 0 && fold.targets().some((id) => lights.has(id)),
    isDrawn: (id) => drawn.has(id),
    point: (id) => ((pointed = id), onpoint?.(isClosure(id) ? null : id)),
    ask: ({ cell, path }) => cell && onask?.(cell, path),
    open: (id) => unfolded.objects.add(id),
    turnTo: (list, first) =>
      first === null ? unfolded.pages.delete(list) : unfolded.pages.set(list, first),
  };
</script>

<Figure
  title="Memory"
  bounds={picture.bounds}
  words={describeHeap(heap)}
  empty={heap.frames.length === 0 && 'Nothing is running at this step.'}
  moment={[step, frame, litCell]}
  scale={[scale, scale]}
  pinned
>
  {#each picture.boxes as placed (placed.key)}
    <Box {placed} selected={placed.box.key === heap.frames[0].key} {pane} />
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
</Figure>
