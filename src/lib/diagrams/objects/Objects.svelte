<script lang="ts" module>
  import { Lazy } from '#lib/ui/lazy.svelte.ts';

  const shapes = new Lazy(() => import('#lib/diagrams/shapes/index.ts'));
</script>

<script lang="ts">
  import { SvelteMap, SvelteSet } from 'svelte/reactivity';
  import Figure from '#lib/diagrams/Figure.svelte';
  import type { Scene } from '#lib/diagrams/shapes/scene/scene.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import { steady } from '#lib/ui/steady.ts';
  import type { Recording } from '#lib/trace/query/recording.ts';
  import type { Cell } from '#lib/trace/query/heap.ts';
  import { noFaces, type FaceOf } from '#lib/diagrams/values.ts';
  import type { Pane } from './actions.ts';
  import Boxes from './Boxes.svelte';
  import { heapAt } from './heap.ts';
  import { isClosure } from './model.ts';
  import { pictureOf, scaleOf, type Picture } from './picture.ts';
  import { describeHeap } from './describe-heap.ts';
  import Toolbar from './Toolbar.svelte';
  import { Zoom } from './zoom.svelte.ts';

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
    /** An object's title, or a node, was pressed. Without it, pressing a node asks when it changes. */
    onpick?: (id: number) => void;
    faceOf?: FaceOf;
    /** Draws every object as a box, and nothing as a shape. */
    everyField?: boolean;
    /** Nodes slide to their new places. */
    glides?: boolean;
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
    onpick,
    faceOf = noFaces,
    everyField = $bindable(false),
    glides = true,
  }: Props = $props();

  // Ids mean nothing in another recording, so a new one starts folded.
  const unfolded = $derived(
    recording && { pages: new SvelteMap<string, number>(), objects: new SvelteSet<number>() },
  );
  const view = $derived({ recording, step, since, unfolded, faceOf, litCell });
  const whole = $derived(heapAt(view, frame));

  let [width, height] = $state([0, 0]);
  const [SCROLLBAR, TOOLBAR] = [12, 32];
  const room = $derived({ width: width - SCROLLBAR, height: height - TOOLBAR });
  const steadyScene = steady<Scene | null>();
  const scene = $derived(
    steadyScene(everyField || !width ? null : (shapes.value?.sceneAt(view, frame, room) ?? null)),
  );
  // Frames and faces make no shape, so the first lessons need not fetch the code that finds them.
  const mayHaveShapes = $derived(scene !== null || whole.objects.some(({ box }) => !box.face));
  const isWaiting = $derived(mayHaveShapes && !everyField && !shapes.value && !shapes.failed);
  $effect(() => {
    if (mayHaveShapes) shapes.load();
  });

  const heap = $derived(scene ? scene.rest?.heap : whole);
  const steadyPicture = steady<Picture>();
  const picture = $derived(
    scene ? scene.rest?.picture : steadyPicture(pictureOf(whole, room.width)),
  );
  const drawn = $derived(new Set(heap?.objects.map(({ box }) => box.id)));
  const zoom = new Zoom();
  let pointed: number | null = $state(null);
  const lights = $derived(new Set(pointed === null ? lit : [...lit, pointed]));

  const scale = $derived(
    scene?.scale ?? scaleOf(picture!, { ...room, width }, !!recording.machine),
  );

  const pane: Pane = {
    isLit: (id) => id !== null && lights.has(id),
    hidesLit: (fold) => lights.size > 0 && fold.targets().some((id) => lights.has(id)),
    isDrawn: (id) => drawn.has(id) || (id !== null && !!scene?.isDrawn(id)),
    point: (id) => ((pointed = id), onpoint?.(isClosure(id) ? null : id)),
    ask: ({ cell, path }) => cell && onask?.(cell, path),
    get pick() {
      return onpick;
    },
    open: (id) => unfolded.objects.add(id),
    turnTo: (list, first) =>
      first === null ? unfolded.pages.delete(list) : unfolded.pages.set(list, first),
  };
</script>

<div
  class={['objects', { waiting: isWaiting }]}
  aria-busy={isWaiting}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach zoom.listen}
>
  {#if mayHaveShapes && !everyField}<LoadFailure
      part={shapes}
      what="The code that draws shapes"
    />{/if}
  <Figure
    title="Memory"
    bounds={scene?.bounds ?? picture!.bounds}
    words={scene?.words ?? describeHeap(whole)}
    empty={heap?.frames.length === 0 && 'Nothing is running at this step.'}
    moment={[step, frame, litCell, everyField]}
    scale={zoom.scale(scale)}
    pinned
    toolsBelow
  >
    {#if scene && shapes.value}
      <shapes.value.Shapes panels={scene.panels} {glides} {pane} />
    {/if}
    {#if heap && picture}
      {const { x, y } = $derived(scene?.rest?.at ?? { x: 0, y: 0 })}
      <g transform="translate({x} {y})">
        <Boxes {picture} selected={heap.frames[0].key} isFollowed={!scene} {pane} />
      </g>
    {/if}
    {#snippet caption()}
      <Toolbar {zoom} hasSwitch={mayHaveShapes} bind:everyField />
    {/snippet}
  </Figure>
</div>

<style>
  .objects {
    display: flex;
    flex-direction: column;
    height: 100%;
    max-height: inherit;
  }

  .objects > :global(.figure) {
    min-height: 0;
  }

  .objects :global(.pane) {
    /* Two fingers zoom the picture. One scrolls it, and then the page. */
    touch-action: pan-x pan-y;
  }

  .objects :global(.pane > svg) {
    user-select: none;
  }

  .waiting :global(.pane > svg) {
    visibility: hidden;
  }
</style>
