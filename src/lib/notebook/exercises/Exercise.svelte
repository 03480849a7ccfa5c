<!-- Shows the task and the starter, until the exercise and the tools to work it have come. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Code from '#lib/editor/Code.svelte';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import type { Exercise, Heading } from './exercise.ts';
  import Sheet from './Sheet.svelte';

  interface Props {
    heading: Heading;
    load: () => Promise<Exercise>;
    alone?: boolean;
  }

  const { heading, load, alone = false }: Props = $props();

  const parts = new Lazy(() => Promise.all([import('./Working.svelte'), load()]));
  onMount(() => void (heading.waitsFor || parts.load()));
</script>

{#if parts.value}
  {const [{ default: Working }, exercise] = $derived(parts.value)}
  <Working {exercise} {alone} />
{:else if heading.waitsFor}
  <Sheet {heading} {alone}>
    <p>
      This opens once the solution of “{heading.waitsFor}” is released, since it tests that code.
    </p>
  </Sheet>
{:else}
  <Sheet {heading} {alone}>
    <div class="starter" aria-busy={!parts.failed}><Code {...heading.starter} /></div>
    <LoadFailure part={parts} what="The exercise" />
    <p>{parts.failed ? '' : 'The editor is on its way. It needs JavaScript.'}</p>
  </Sheet>
{/if}

<style>
  .starter {
    max-height: 32rem;
    overflow: hidden;
  }

  p {
    margin: 0;
    padding: 1rem;
    border-top: 1px solid var(--rule);
    color: var(--muted);
    font: inherit;
  }

  @media print {
    .starter {
      max-height: none;
    }

    p {
      display: none;
    }
  }
</style>
