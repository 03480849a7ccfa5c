<script lang="ts">
  import { goto } from '$app/navigation';
  import { type Exhibit, requestOf, type Values } from '#lib/debugger/exhibit.ts';
  import Sequence from '#lib/diagrams/sequence/Sequence.svelte';
  import { sandbox } from '#lib/sandbox/page.ts';
  import { faceOf } from '#lib/debugger/plugged.ts';
  import Plate from './Plate.svelte';

  interface Props {
    load: () => Promise<Exhibit>;
    values: Values;
    step: number;
    /** The same run in the debugger. */
    address: string;
    title?: string;
    only?: readonly string[];
  }

  const { load, values, step, address, title, only }: Props = $props();

  const recorded = $derived(load().then((exhibit) => sandbox.record(requestOf(exhibit, values))));

  function open(at: number): void {
    const url = new URL(address, location.href);
    url.searchParams.set('step', `${at}`);
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- The build made it relative.
    goto(url);
  }
</script>

<Plate width={860} {title}>
  <div>
    {#await recorded}
      <p aria-busy="true">
        This diagram is drawn from a run of the program, which has yet to load.
      </p>
    {:then recording}
      <Sequence
        {recording}
        {step}
        {only}
        faceOf={(value, time) => faceOf(recording, value, time)}
        onjump={open}
      />
    {:catch error}
      <p class="alert" role="alert">The program could not be run: {error.message}</p>
    {/await}
  </div>
</Plate>

<style>
  div {
    height: 26rem;
  }

  @media print {
    div:has(> p) {
      height: auto;
    }
  }
</style>
