<script lang="ts">
  import type { PaneName } from '#lib/debugger/panes.ts';
  import { PANE_TITLES, panesOf, views } from '#lib/debugger/plugged.ts';
  import type { Tools } from '#lib/debugger/state/session.svelte.ts';
  import type { View } from '#lib/debugger/state/view.svelte.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { keyLabel, SHORTCUTS } from './keys.ts';

  interface Props {
    tools: Tools;
    view: View;
    onclose: () => void;
  }

  const { tools, view, onclose }: Props = $props();
  const available = $derived(panesOf(tools.cursor.run.exhibit));
  const shown = $derived(view.panesAmong(available));

  function toggle(pane: PaneName): void {
    view.chosen = available.filter((name) => shown.includes(name) !== (name === pane));
  }
</script>

<Dialog title={view.editing ? 'Keys' : 'Panes and keys'} {onclose}>
  <fieldset hidden={view.editing}>
    <legend>Show these panes</legend>
    {#each available as name (name)}
      {const checked = $derived(shown.includes(name))}
      <label>
        <input
          type="checkbox"
          {checked}
          disabled={checked && shown.length === 1}
          onchange={() => toggle(name)}
        />
        {PANE_TITLES[name]}
      </label>
    {/each}
  </fieldset>
  {#if tools.cursor.run.exhibit.setup?.table}
    <label>
      <input type="checkbox" checked={tools.reveals} onchange={() => tools.toggleReveal()} />
      {views.table?.revealLabel}
    </label>
  {/if}
  <table>
    <caption>Keys, while the focus is in the debugger</caption>
    <tbody>
      {#each SHORTCUTS as { keys, does } (does)}
        <tr>
          <th scope="row">{does}</th>
          <td>
            {#each keys as key (key)}<kbd>{keyLabel(key)}</kbd>{/each}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    margin: 0 0 0.5rem;
    padding: 0;
    border: 0;
  }

  legend,
  caption {
    padding: 0.3rem 0;
    font-weight: 600;
    text-align: left;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 1.75rem;
  }

  table {
    width: 100%;
    margin-top: 0.5rem;
    border-collapse: collapse;
  }

  th {
    font-weight: 400;
    text-align: left;
  }

  td {
    text-align: right;
  }

  kbd {
    display: inline-block;
    margin: 1px 0 1px 0.3rem;
    padding: 0 0.35rem;
    border-radius: 0.25rem;
    background: var(--sunken);
    font-size: 0.75rem;
  }
</style>
