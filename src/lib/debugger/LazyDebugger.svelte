<!-- Holds a debugger's place in a page, while it and its program are fetched. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import type Debugger from './Debugger.svelte';
  import type { Exhibit } from './exhibit.ts';
  import type { DebuggerProps, Moment } from './props.ts';

  interface Props extends Omit<DebuggerProps, 'exhibit'> {
    load: () => Promise<Exhibit>;
    /** The heights of its panes, in rem, on a wide screen and a narrow one. */
    heights?: readonly [number, number];
  }

  const { load, heights = [27, 32], ...props }: Props = $props();

  const parts = new Lazy(() => Promise.all([import('./Debugger.svelte'), load()]));
  let inner: ReturnType<typeof Debugger> | undefined = $state();

  export async function show(moment: Moment): Promise<void> {
    await parts.load();
    await tick();
    await inner?.show(moment);
  }

  onMount(() => void parts.load());
</script>

{#if parts.value}
  {const [{ default: Loaded }, exhibit] = $derived(parts.value)}
  <Loaded bind:this={inner} {exhibit} {...props} />
{:else}
  <div
    class="place"
    style:--wide="{heights[0]}rem"
    style:--narrow="{heights[1]}rem"
    aria-busy={!parts.failed}
  >
    <LoadFailure part={parts} what="The debugger" />
    {#if !parts.failed}<p>
        {props.label ?? 'The debugger'} is on its way. It needs JavaScript.
      </p>{/if}
  </div>
{/if}

<style>
  .place {
    display: grid;
    place-content: center;
    height: calc(var(--wide) + 5.6rem);
    padding: 1rem;
    border: 1px solid var(--rule);
    border-radius: 0.75rem;
    background: var(--panel);
    color: var(--muted);
    font: 0.875rem var(--sans);
  }

  @media (width < 46rem) {
    .place {
      height: calc(var(--narrow) + 9.6rem);
    }
  }

  @media print {
    .place {
      display: none;
    }
  }
</style>
