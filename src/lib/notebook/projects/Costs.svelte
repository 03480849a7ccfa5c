<!-- What a change of requirements took, beside what it took in the model. -->
<script lang="ts">
  import type { Files } from '#lib/editor/prepared.ts';
  import { type Cost, costOf } from './cost.ts';
  import { surveyOf } from './on-page.ts';

  interface Props {
    before: Files;
    after: Files;
    /** Absent while the model is withheld. */
    model?: Cost;
    /** Heads the learner's column. */
    whose: string;
  }

  const { before, after, model, whose }: Props = $props();

  const texts = $derived(JSON.stringify([before, after]));
  const counting = $derived(
    Promise.all((JSON.parse(texts) as Files[]).map((files) => surveyOf(files))),
  );
</script>

{#snippet named(names?: readonly string[])}
  {#if names}<td><b>{names.length}</b> <code>{names.join(', ')}</code></td>{/if}
{/snippet}

{#await counting}
  <p aria-busy="true">Counting what the change touched…</p>
{:then [old, now]}
  {const own = $derived(costOf(old, now))}
  <table>
    <thead>
      <tr>
        <th>The change took</th><th>{whose}</th>{#if model}<th>Our design</th>{/if}
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">Classes and functions edited</th>
        {@render named(own.edited)}{@render named(model?.edited)}
      </tr>
      <tr><th scope="row">New ones</th>{@render named(own.added)}{@render named(model?.added)}</tr>
      <tr>
        <th scope="row">Lines</th><td><b>{own.lines}</b></td>{#if model}<td>
            <b>{model.lines}</b>
          </td>{/if}
      </tr>
    </tbody>
  </table>
  <p>
    Comments, imports and lone brackets are not counted, and this is no mark.
    {model ? 'Our design was written with this change in mind.' : ''}
  </p>
{:catch error}
  <p class="alert" role="alert">The change could not be counted. {error.message}</p>
{/await}

<style>
  table {
    width: 100%;
    margin-top: 0.5rem;
    border-collapse: collapse;
    font: 0.8125rem/1.4 var(--sans);
  }

  th,
  td {
    padding: 0.3rem 0.6rem 0.3rem 0;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    vertical-align: baseline;
  }

  tbody th {
    font-weight: 400;
  }

  code {
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }

  p:not(.alert) {
    margin: 0.3rem 0 0.6rem;
    color: var(--muted);
    font: 0.75rem/1.4 var(--sans);
  }
</style>
