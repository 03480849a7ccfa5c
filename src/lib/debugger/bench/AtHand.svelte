<!-- The objects that a call can name, and the methods of the one that is picked. -->
<script lang="ts">
  import type { Tools } from '#lib/debugger/state/session.svelte.ts';
  import { valueText } from '#lib/trace/query/values.ts';
  import { handleOf, type Offer, offersOf } from './at-hand.ts';
  import type { Bench } from './bench.svelte.ts';

  interface Props {
    tools: Tools;
    bench: Bench;
    onoffer(offer: Offer): void;
    /** A call is waiting for its arguments, so a name that is pressed goes into it. */
    onfill?(name: string): void;
  }

  const { tools, bench, onoffer, onfill }: Props = $props();

  const MOST_SHOWN = 12;

  const { cursor } = $derived(tools);
  const { recording } = $derived(cursor);
  const { program } = $derived(recording);
  const picked = $derived(
    tools.picked === null
      ? null
      : handleOf(
          recording,
          bench.named,
          recording.values.ref(tools.picked),
          recording.timeOf(bench.now),
        ),
  );
  const shown = $derived.by(() => {
    const useful = bench.named
      .filter((one) => offersOf(program, one).length > 0)
      .slice(0, MOST_SHOWN);
    return picked && !useful.some(({ path }) => path === picked.path)
      ? [...useful, picked]
      : useful;
  });
  const offers = $derived(picked ? offersOf(program, picked) : []);
</script>

{#if shown.length > 0}
  <div class="row" role="group" aria-label="At hand">
    {#each shown as { path, object } (path)}
      <button
        class="button"
        title={valueText(object)}
        aria-pressed={object === picked?.object}
        onclick={() =>
          onfill ? onfill(path) : (tools.picked = object === picked?.object ? null : object.id)}
        onpointerenter={() => cursor.point(object.id)}
        onpointerleave={() => cursor.point(null)}
      >
        {path}
      </button>
    {/each}
  </div>
{/if}
{#if picked}
  <div class="row" role="group" aria-label="Methods of {picked.path}">
    {#each offers as offer (offer.label)}
      <button class="button quiet" onclick={() => onoffer(offer)}>{offer.label}</button>
    {:else}
      <p><code>{picked.path}</code> has no methods of its own. Type its name to use it.</p>
    {/each}
  </div>
{/if}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    padding: 0.3rem 0.7rem 0;
  }

  .button,
  .button.quiet {
    min-height: 1.6rem;
    padding: 0 0.45rem;
    font: 0.78rem var(--mono);
  }

  .button.quiet {
    color: var(--code-function);
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    font-weight: 700;
  }

  p {
    margin: 0;
    color: var(--muted);
  }
</style>
