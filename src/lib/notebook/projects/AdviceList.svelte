<script lang="ts">
  import type { SourcePlace } from '#lib/diagrams/classes/model.ts';
  import Words from '#lib/notebook/exercises/Words.svelte';
  import type { Advice } from './advice/advise.ts';

  interface Props {
    advice: readonly Advice[];
    /** The code has changed since, so its lines and steps may have moved. */
    isStale?: boolean;
    /** Without it, lines are only named. */
    online?: (place: SourcePlace) => void;
    onstep: (advice: Advice) => void;
  }

  const { advice, isStale = false, online, onstep }: Props = $props();
</script>

<ul aria-label="Design advice">
  {#each advice as one (one.title)}
    <li>
      <b>{one.title}</b>
      <Words text="{one.seen}&#10;&#10;{one.why}" />
      {#if !isStale}
        <div class="links">
          {#each one.places as place, at (at)}
            {const where = $derived(`${place.file}, line ${place.line}`)}
            {#if online}
              <button class="button" onclick={() => online(place)}>{where}</button>
            {:else}<span>{where}</span>{/if}
          {/each}
          {#if one.step !== undefined}
            <button class="button" onclick={() => onstep(one)}>Show the step</button>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    max-width: var(--prose-width);
    margin: 0.6rem 0 0;
    padding: 0.6rem 0.9rem;
    border-left: 3px solid var(--now);
    background: var(--now-wash);
    font: 0.875rem/1.5 var(--sans);
  }

  b {
    color: var(--now-ink);
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.5rem;
    margin-top: 0.5rem;
  }
</style>
