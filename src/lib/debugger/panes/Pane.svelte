<script lang="ts" module>
  import type { PaneName } from '#lib/debugger/panes.ts';
  import { PANE_TITLES, views } from '#lib/debugger/plugged.ts';
  import type { PaneView } from '#lib/debugger/plugin-views.ts';
  import { Lazy } from '#lib/ui/lazy.svelte.ts';
  import ChartPane from './ChartPane.svelte';
  import type { PaneProps } from './props.ts';
  import SourcePane from './SourcePane.svelte';

  // The panes that most lessons open with come with the debugger. The rest come when picked.
  const PANES: Record<PaneName, PaneView> = {
    source: SourcePane,
    chart: ChartPane,
    output: new Lazy(() => import('./OutputPane.svelte')),
    classes: new Lazy(() => import('./ClassesPane.svelte')),
    calls: new Lazy(() => import('./CallsPane.svelte')),
    objects: new Lazy(() => import('./ObjectsPane.svelte')),
    variables: new Lazy(() => import('./VariablesPane.svelte')),
    stack: new Lazy(() => import('./StackPane.svelte')),
    watches: new Lazy(() => import('./WatchesPane.svelte')),
    breakpoints: new Lazy(() => import('./BreakpointsPane.svelte')),
    bench: new Lazy(() => import('#lib/debugger/bench/BenchPane.svelte')),
    ...views.panes,
  };
</script>

<script lang="ts">
  import LoadFailure from '#lib/ui/LoadFailure.svelte';

  const { name, tools, view }: PaneProps & { name: PaneName } = $props();

  const pane = $derived(PANES[name]);
  const Shown = $derived(pane instanceof Lazy ? pane.value?.default : pane);

  $effect(() => {
    if (pane instanceof Lazy) pane.load();
  });
</script>

{#if Shown}
  <Shown {tools} {view} />
{:else if pane instanceof Lazy}
  <div aria-busy={!pane.failed}>
    <LoadFailure part={pane} what="The {PANE_TITLES[name]} pane" />
  </div>
{/if}
