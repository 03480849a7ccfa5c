<script lang="ts">
  import type { Marked } from './marked.ts';
  import type { Graded } from './points.ts';
  import Table from './Table.svelte';
  import { describeClass, rowsInView, type View, type Visit } from './view.ts';

  interface Props {
    lines: readonly Graded[];
    exercises: readonly Marked[];
    onopen: (visit: Visit) => void;
  }

  const { lines, exercises, onopen }: Props = $props();

  const view = $state<View>({ search: '', order: 'name', onlyNoted: false });
  const shown = $derived(rowsInView(lines, view));
  const noted = $derived(lines.filter(({ notes }) => notes.length > 0).length);
</script>

<p>{describeClass(lines.filter(({ name }) => name))}</p>
<div class="actions">
  <input
    class="field"
    type="search"
    aria-label="Find a name, ID or file"
    placeholder="Find a name, ID or file"
    bind:value={view.search}
  />
  <select class="field" aria-label="Order" bind:value={view.order}>
    <option value="name">By name</option>
    <option value="lowest">Lowest first</option>
    <option value="highest">Highest first</option>
  </select>
  <label><input type="checkbox" bind:checked={view.onlyNoted} /> Only with notes ({noted})</label>
</div>
{#if exercises.length > 0}
  <p class="aside">
    Press a name or a result to read its feedback, change the mark or add a comment.
  </p>
{/if}
{#if shown.length > 0}<Table lines={shown} {exercises} {onopen} />{/if}
<p class="aside" role="status">
  {shown.length < lines.length ? `Rows shown: ${shown.length} of ${lines.length}.` : ''}
</p>

<style>
  label {
    font-size: 0.8125rem;
  }
</style>
