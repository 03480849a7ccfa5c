<!-- One call's lines, with the calls that they made under them. -->
<script lang="ts">
  import type { Excerpt } from '#lib/debugger/reading/rows.ts';
  import { fileLabel, indentOf, listingOf } from '#lib/debugger/views/source.ts';
  import Call from './Call.svelte';
  import type { Reader } from './reader.svelte.ts';
  import SourceLine from './SourceLine.svelte';

  interface Props {
    call: Excerpt;
    reader: Reader;
    /** The outermost call needs no box. */
    isBare?: boolean;
  }

  const { call, reader, isBare = false }: Props = $props();

  const { cursor } = $derived(reader.tools);
  const { file, name, given, folded } = $derived(call);
  const { files } = $derived(cursor.recording.program);
  const label = $derived(fileLabel(files, files[file].path));
  const { lines } = $derived(listingOf(cursor.run, file));
  const margin = $derived(
    Math.min(...call.rows.map(({ line }) => indentOf(lines[line - 1] ?? []))),
  );
</script>

{#if folded}
  <p class="folded">⋮ {folded}</p>
{/if}
<div
  class={['call', { bare: isBare }]}
  role="group"
  aria-label={name}
  style:--digits={String(call.rows.at(-1)?.line).length}
>
  {#if !isBare || name !== '(top level)'}
    <p class="title">
      <strong>{name}</strong>{files.length > 1 ? ` · ${label}` : ''}{given && ` · ${given}`}
    </p>
  {/if}
  <!-- Rows go by their place, since changing one costs less than making one. -->
  {#each call.rows as row, place (place)}
    {#if row.kind === 'gap'}
      <button class="gap" onclick={() => reader.visit(file, row.line)}>⋯ {row.text}</button>
    {:else}
      <SourceLine {row} {file} from={call.step} {margin} {reader} />
      {#each row.calls as inner, at (at)}<Call call={inner} {reader} />{/each}
    {/if}
  {/each}
</div>

<style>
  .call:not(.bare) {
    margin: 0.1rem 0.2rem 0.2rem var(--nesting);
    overflow: clip;
    border: 1px solid var(--rule);
    border-radius: 0.4rem;
  }

  p,
  .gap {
    margin: 0;
    padding: 0 0.5rem;
    color: var(--muted);
    font: 0.9em / 1.65 var(--sans);
  }

  .title {
    background: color-mix(in srgb, var(--sunken) 55%, var(--panel));
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }

  .folded {
    margin-left: var(--nesting);
  }

  .gap {
    display: block;
    width: 100%;
    min-height: 1.5rem;
    padding-left: calc(var(--digits) * 1ch + 3.25ch);
    border: 0;
    outline-offset: -2px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  .gap:hover {
    background: var(--sunken);
  }
</style>
