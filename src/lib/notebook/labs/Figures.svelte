<script lang="ts">
  import type { Figure, Trial } from './report.ts';

  interface Props {
    figures: readonly Figure[];
    conditions: string;
    onopen: (trial: Trial) => void;
  }

  const { figures, conditions, onopen }: Props = $props();
</script>

<div>
  <dl>
    {#each figures as { label, measured, known, trial } (label)}
      <div class="figure">
        <dt>{label}</dt>
        <dd class="values">
          <strong class={{ unknown: !measured }}>{measured ?? 'not measured'}</strong>
          {#if known}
            <span class="known">
              <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- another site -->
              {#if known.url}<a href={known.url}>{known.source}</a>{:else}{known.source}{/if}:
              {known.text}
            </span>
          {/if}
        </dd>
        {#if trial}
          <dd class="open">
            <button class="button" aria-label="Open: {label}" onclick={() => onopen(trial)}>
              Open
            </button>
          </dd>
        {/if}
      </div>
    {/each}
  </dl>
  <div class="conditions">{conditions}</div>
</div>

<style>
  dl,
  dd {
    margin: 0;
  }

  .figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-block: 0.4em;
    border-top: 1px solid var(--rule);
    font-variant-numeric: tabular-nums;
  }

  dt,
  .known,
  .conditions {
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 400;
  }

  .values {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1;
    align-items: baseline;
    column-gap: 0.7em;
  }

  strong {
    font-weight: 600;
  }

  .unknown {
    color: var(--muted);
    font-weight: 400;
    font-style: italic;
  }

  .open {
    grid-area: 1 / 2 / 3;
    padding-left: 0.5rem;
  }

  .button {
    min-height: 1.75rem;
    padding-block: 0;
  }

  .conditions {
    padding-top: 0.6em;
    border-top: 1px solid var(--rule);
  }
</style>
