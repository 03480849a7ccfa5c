<!-- Exercises to tick, one at a time or a chapter at once. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type ChoiceGroup, idsIn } from './choices.ts';

  interface Props {
    groups: readonly ChoiceGroup[];
    chosen: readonly string[];
    remark: (id: string) => string;
    onpick: (ids: readonly string[]) => void;
    /** More ways to pick. */
    children?: Snippet;
  }

  const { groups, chosen, remark, onpick, children }: Props = $props();

  function toggle(ids: readonly string[]): void {
    const others = chosen.filter((id) => !ids.includes(id));
    onpick(ids.every((id) => chosen.includes(id)) ? others : [...others, ...ids]);
  }
</script>

{#snippet box(ids: readonly string[])}
  {const ticked = $derived(ids.filter((id) => chosen.includes(id)).length)}
  <input
    type="checkbox"
    checked={ticked === ids.length}
    indeterminate={ticked > 0 && ticked < ids.length}
    onchange={() => toggle(ids)}
  />
{/snippet}

<div class="actions">
  <button class="button" type="button" onclick={() => onpick(idsIn(groups))}>All</button>
  <button class="button" type="button" onclick={() => onpick([])}>None</button>
  {@render children?.()}
</div>
<div class="chapters">
  {#each groups as group (group.title)}
    <fieldset>
      <legend><label>{@render box(idsIn([group]))} {group.title}</label></legend>
      {#each group.choices as { id, title } (id)}
        <label>
          {@render box([id])}
          <span>{title} <span class="aside">{remark(id)}</span></span>
        </label>
      {/each}
    </fieldset>
  {/each}
</div>

<style>
  .chapters {
    columns: 19rem;
    font-size: 0.875rem;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0 0 0.7rem;
    border: 0;
    break-inside: avoid;

    > label {
      padding-left: 1.3rem;
    }
  }

  legend {
    padding: 0;
    font-weight: 600;
  }

  label {
    display: flex;
    align-items: baseline;
    gap: 0.3rem;
    padding-block: 0.1rem;
  }

  input {
    flex: none;
    translate: 0 0.1em;
  }

  .aside {
    margin-left: 0.2rem;
    font-size: 0.75rem;
    white-space: nowrap;
  }
</style>
