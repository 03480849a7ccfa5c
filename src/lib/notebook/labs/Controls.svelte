<script lang="ts">
  import { canRun } from './answers.ts';
  import { agrees } from './choices.ts';
  import Fields from './Fields.svelte';
  import type { Kit } from './built-lab.ts';
  import type { Settings } from './lab.ts';

  interface Props {
    kit: Kit;
    settings: Settings;
    onchange: (changes: Settings) => void;
  }

  const { kit, settings, onchange }: Props = $props();
  const controls = $derived(kit.lab.controls.filter(({ when }) => agrees(settings, when)));
  const isWaiting = $derived(kit.lab.series?.some((choice) => !canRun(kit, choice)));
</script>

<Fields>
  {#each controls as { name, label, choices } (name)}
    <label>
      {label}
      <select
        class="field"
        aria-label={label}
        value={settings[name]}
        onchange={({ currentTarget }) => onchange({ [name]: currentTarget.value })}
      >
        {#each choices as choice (choice.value)}
          {const disabled = $derived(!canRun(kit, choice))}
          <option value={choice.value} {disabled}>
            {choice.label}{disabled ? ' (not written yet)' : ''}
          </option>
        {/each}
      </select>
    </label>
  {/each}
  {#if kit.lab.presets}
    <div class="presets">
      {#each kit.lab.presets as preset (preset.label)}
        <button
          class="button"
          aria-pressed={agrees(settings, preset.settings)}
          onclick={() => onchange(preset.settings)}
        >
          {preset.label}
        </button>
      {/each}
    </div>
  {/if}
  {#if isWaiting}
    <span class="note">Your own code joins the plot once you have begun its exercise.</span>
  {/if}
</Fields>

<style>
  .presets {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  [aria-pressed='true']::before {
    content: '✓' / '';
  }

  .note {
    padding-bottom: 0.45rem;
    color: var(--muted);
    font-size: 0.9em;
  }
</style>
