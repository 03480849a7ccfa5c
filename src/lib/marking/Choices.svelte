<script lang="ts">
  import { CHOICES } from './choices.ts';

  interface Props {
    counts: ReadonlyMap<string, number>;
    chosen: readonly string[];
    /** Null stands for whichever exercises the hand-ins answer. */
    onpick: (ids: readonly string[] | null) => void;
  }

  const { counts, chosen, onpick }: Props = $props();

  function toggle(id: string): void {
    onpick(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  }
</script>

<div class="actions">
  <button class="button" onclick={() => onpick(null)}>Those answered</button>
  <button class="button" onclick={() => onpick([...counts.keys()])}>All</button>
  <button class="button" onclick={() => onpick([])}>None</button>
</div>
<div class="chapters">
  {#each CHOICES as { chapter, exercises } (chapter)}
    <fieldset>
      <legend>{chapter}</legend>
      {#each exercises as { id, title } (id)}
        <label>
          <input type="checkbox" checked={chosen.includes(id)} onchange={() => toggle(id)} />
          <span>
            {title}
            {#if counts.get(id)}<span class="aside">{counts.get(id)} answered</span>{/if}
          </span>
        </label>
      {/each}
    </fieldset>
  {/each}
</div>

<style>
  .chapters {
    columns: 17rem;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0 0 0.7rem;
    border: 0;
    break-inside: avoid;
  }

  legend {
    padding: 0;
    font-size: 0.8125rem;
    font-weight: 600;
  }

  label {
    display: flex;
    align-items: baseline;
    gap: 0.3rem;
    padding-block: 0.1rem;
  }

  .aside {
    white-space: nowrap;
  }
</style>
