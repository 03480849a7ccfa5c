<script lang="ts">
  import { onMount } from 'svelte';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import Frame from './Frame.svelte';
  import type { Kit } from './built-lab.ts';
  import type { Settings } from './lab.ts';
  import Lab from './Lab.svelte';

  interface Props {
    title: string;
    question: string;
    settings: Settings;
    load: () => Promise<Kit>;
  }

  const { title, question, settings, load }: Props = $props();
  const kit = new Lazy(() => load());

  onMount(() => void kit.load());
</script>

{#if kit.value}
  <Lab kit={kit.value} {settings} />
{:else}
  <Frame {title} {question}>
    <div class="space" aria-busy={!kit.failed}><LoadFailure part={kit} what="The lab" /></div>
  </Frame>
{/if}

<style>
  .space {
    min-height: 26rem;

    @media print {
      min-height: 0;
    }
  }
</style>
