<script lang="ts">
  import type { SvelteMap } from 'svelte/reactivity';
  import type { Cursor } from '#lib/debugger/state/cursor.svelte.ts';
  import { canOpen, PAGE, partLabel, partsOf } from '#lib/debugger/views/variable-rows.ts';
  import { preview } from '#lib/debugger/views/value-text.ts';
  import type { Field } from '#lib/trace/query/heap.ts';
  import { hasStatics } from '#lib/trace/query/statics.ts';
  import { Ref, valueText } from '#lib/trace/query/values.ts';
  import VariableRow from './VariableRow.svelte';

  interface Props {
    field: Field;
    /** How it is written in code: `hand.#cards[0]`. */
    label: string;
    cursor: Cursor;
    /** The step that changes are marked from. */
    since: number;
    opened: SvelteMap<string, number>;
    depth?: number;
    isShadowed?: boolean;
  }

  const { field, label, cursor, since, opened, depth = 0, isShadowed = false }: Props = $props();

  const { recording, time } = $derived(cursor);
  const { name, value, cell } = $derived(field);
  const id = $derived(value instanceof Ref ? value.id : null);
  const glimpse = $derived(preview(recording, value, time));
  const isChanged = $derived(recording.changed(cell, cursor.step, since));
  const isChangedInside = $derived(
    !isChanged && since >= 0 && glimpse !== preview(recording, value, recording.timeOf(since)),
  );
  const opens = $derived(canOpen(value) || hasStatics(recording, value, time));
  const first = $derived(opened.get(label));
  const inside = $derived(
    first !== undefined && opens && value instanceof Ref
      ? partsOf(recording, value, time, first)
      : null,
  );
</script>

<li>
  <div
    class={['row', { changed: isChanged, lit: id !== null && cursor.lit.includes(id) }]}
    style:--depth={depth}
    role="presentation"
    onpointerenter={() => cursor.point(id)}
    onpointerleave={() => cursor.point(null)}
    onfocusin={() => cursor.point(id)}
    onfocusout={() => cursor.point(null)}
  >
    {#if opens}
      <button
        class="fold"
        aria-label="Parts of {label}"
        aria-expanded={inside !== null}
        onclick={() => (inside ? opened.delete(label) : opened.set(label, 0))}
      ></button>
    {/if}
    <button class="name" title="Find where it changes" onclick={() => cursor.ask(cell, label)}>
      {name}
    </button>
    <span class="value">
      <span class={typeof value}>{valueText(value)}</span>
      <span class={['glimpse', { changed: isChangedInside }]}>{glimpse}</span>
    </span>
    {#if isShadowed}<span class="tag">shadowed</span>{/if}
    {#if isChanged || isChangedInside}<span class="tag new">changed</span>{/if}
  </div>
  {#if inside && first !== undefined && value instanceof Ref}
    <ul>
      {#each inside.parts as part, index (index)}
        <VariableRow
          field={part}
          label={partLabel(label, value.type, part.name, part.cell)}
          depth={depth + 1}
          {cursor}
          {since}
          {opened}
        />
      {/each}
    </ul>
    {#if inside.count > PAGE || first > 0}
      <label class="row" style:--depth={depth + 1}>
        Show {PAGE} of {inside.count.toLocaleString('en')}, from
        <input
          class="field"
          type="number"
          min="0"
          max={inside.count}
          step={PAGE}
          value={first}
          oninput={(event) =>
            opened.set(label, Math.max(Math.trunc(event.currentTarget.valueAsNumber) || 0, 0))}
        />
      </label>
    {/if}
  {/if}
</li>

<style>
  li,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .row {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 1.5rem;
    padding: 0 0.6rem 0 calc(1.75rem + min(var(--depth), 8) * 1rem);
  }

  .row.changed {
    background: var(--now-wash);
  }

  .row.lit {
    box-shadow: inset 0 0 0 2px var(--accent);
    border-radius: 0.25rem;
  }

  button {
    flex: none;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    outline-offset: -2px;
    background: none;
    color: inherit;
    cursor: pointer;
  }

  .fold {
    width: 1.5rem;
    margin: 0 -0.6rem 0 -1.5rem;
    color: var(--muted);
  }

  .fold::before {
    content: '';
    display: inline-block;
    width: 0.4rem;
    height: 0.55rem;
    background: currentColor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }

  .fold[aria-expanded='true']::before {
    rotate: 90deg;
  }

  .name,
  .value {
    overflow: hidden;
    font: 0.78rem var(--mono);
    font-variant-ligatures: none;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .name {
    min-width: 1.5rem;
    max-width: 45%;
    font-weight: 600;
    text-align: left;
  }

  .name:hover {
    text-decoration: underline;
  }

  .value {
    flex: 1;
  }

  :global(.debugger.projector) .value {
    white-space: normal;
  }

  .string {
    color: var(--code-string);
    white-space: pre;
  }

  .number,
  .bigint,
  .boolean,
  .undefined {
    color: var(--code-constant);
  }

  .glimpse,
  .tag,
  label {
    color: var(--muted);
  }

  .glimpse.changed {
    background: var(--now-wash);
  }

  .tag {
    font-size: 0.69rem;
  }

  .new {
    color: var(--now-ink);
  }

  input {
    width: 6.5rem;
    min-height: 1.5rem;
    padding-block: 0;
  }
</style>
