<!-- A whole file. A long one is drawn only near where it is being read. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LineRow } from '#lib/debugger/reading/rows.ts';
  import { linesNear, listingOf } from '#lib/debugger/views/source.ts';
  import Call from './Call.svelte';
  import type { Reader } from './reader.svelte.ts';
  import SourceLine from './SourceLine.svelte';

  interface Props {
    file: number;
    /** The lines that have something to show besides their text. */
    rows: ReadonlyMap<number, LineRow>;
    /** The line that is to be in view, and how many lines the pane holds. */
    target: number;
    room: number;
    /** How far down the pane is scrolled, from 0 to 1. */
    scrolled: number;
    reader: Reader;
    /** The rest of the lines have been drawn, and those that wrap have moved the ones below. */
    onsettle: () => void;
  }

  const { file, rows, target, room, scrolled, reader, onsettle }: Props = $props();

  const BLOCK = 100;
  /** Steps hop between files, so at first only the lines in view are drawn. */
  const SETTLE_MILLISECONDS = 200;

  let settled: number | null = $state(null);

  const { cursor } = $derived(reader.tools);
  const { lines } = $derived(listingOf(cursor.run, file));
  const count = $derived(lines.length - Number(lines.length > 1 && lines.at(-1)!.length === 0));
  const plain = $derived(
    lines.map((_, index): LineRow => ({ kind: 'line', line: index + 1, notes: [], calls: [] })),
  );
  const targetBlock = $derived(Math.floor((target - 1) / BLOCK));
  const readBlock = $derived(Math.floor((scrolled * count) / BLOCK));
  const drawn = $derived.by(() => {
    if (settled !== file) return linesNear([target], room + 2, count);
    const middles = [targetBlock, readBlock].map((block) => (block + 0.5) * BLOCK);
    return linesNear(middles, 1.5 * BLOCK, count);
  });

  $effect(() => {
    if (settled !== null) untrack(onsettle);
  });

  $effect(() => {
    const shown = file;
    const timer = setTimeout(() => (settled = shown), SETTLE_MILLISECONDS);
    return () => (clearTimeout(timer), (settled = null));
  });
</script>

{#each drawn as line, index (line)}
  {const skipped = $derived(line - 1 - (drawn[index - 1] ?? 0))}
  {const row = $derived(rows.get(line) ?? plain[line - 1])}
  {#if skipped > 0}<div style:height="{skipped}lh"></div>{/if}
  <SourceLine {row} {file} from={cursor.step} isVisited={line === cursor.visiting?.line} {reader} />
  {#each row.calls as call (call.frame)}<Call {call} {reader} />{/each}
{/each}
<div style:height="{count - (drawn.at(-1) ?? 0)}lh"></div>
