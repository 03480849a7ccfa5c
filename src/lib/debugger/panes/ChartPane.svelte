<script lang="ts">
  import { canShow } from '#lib/diagrams/statechart/cut.ts';
  import type { ChartLayout } from '#lib/diagrams/statechart/shapes.ts';
  import Statechart from '#lib/diagrams/statechart/Statechart.svelte';
  import Deferred from '#lib/ui/Deferred.svelte';
  import { steady } from '#lib/ui/steady.ts';
  import type { ChartPosition } from '#lib/trace/chart.ts';
  import type { PaneProps } from './props.ts';

  type Layouts = readonly ChartLayout[];

  const { tools, view }: PaneProps = $props();

  const { cursor } = $derived(tools);
  const { machine } = $derived(cursor.recording);
  const { drawnChart } = $derived(cursor.run.exhibit);
  // Each run has a chart object of its own, so its text says whether the chart is really new.
  const definition = $derived(JSON.stringify(machine?.chart ?? null));
  const isDrawn = $derived(definition === JSON.stringify(drawnChart?.chart));
  const steadily = steady<ChartPosition | null>();
  const position = $derived(steadily(machine?.positionAt(cursor.step) ?? null));

  const { start, program } = $derived(cursor.run.request);
  /** A game's moves are made on its table, and the driver sends `next` itself. */
  const takesEvents = $derived(
    !start?.hasPlayer &&
      !start?.events.length &&
      machine?.chart.edges.some(
        ({ event, kind }) => event && !kind && (event !== 'next' || program.machine!.hasOwnActor),
      ),
  );

  let cut = $derived(view.states);

  // A link names its states. The whole chart stands in until they are laid out, or if they cannot be.
  $effect(() => {
    if (view.states || !view.stateNames || !isDrawn) return;
    layOut(definition, view.stateNames).then(
      (layouts) => (cut = layouts),
      () => {},
    );
  });

  // An edited machine is drawn whole, or the states that the learner added would be left out.
  async function layOut(text: string, names: readonly string[] = []): Promise<Layouts> {
    const { layOutChart, PANES } = await import('#lib/diagrams/statechart/layout.ts');
    // The page waits for each layout, so it gets only one.
    return [
      layOutChart(
        JSON.parse(text),
        names,
        innerWidth < PANES.wide.width ? PANES.square : PANES.wide,
      ),
    ];
  }
</script>

<div class="chart-pane">
  {#if !machine}
    <p class="pane-hint">The run ended before its machine was made.</p>
  {:else if isDrawn}
    {const layouts = $derived(cut && canShow(cut, position) ? cut : drawnChart!.layouts)}
    <Statechart chart={machine.chart} {layouts} {position} />
  {:else}
    {#key definition}
      {#await layOut(definition)}
        <p class="pane-hint">Drawing the new machine…</p>
      {:then layouts}
        <Statechart chart={machine.chart} {layouts} {position} />
      {:catch}
        <p class="alert" role="alert">
          The statechart could not be drawn. Reload the page to try again.
        </p>
      {/await}
    {/key}
  {/if}
  {#if takesEvents}
    <Deferred load={() => import('./chart/EventBar.svelte')} what="The buttons for events">
      {#snippet children(EventBar)}<EventBar {tools} />{/snippet}
    </Deferred>
  {/if}
</div>

<style>
  .chart-pane {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
</style>
