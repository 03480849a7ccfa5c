<!-- Draws a lesson's component on the server, in the form that islands.ts hydrates. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    id: string;
    component: Component<Record<string, unknown>>;
    props: object;
    loaders: readonly string[];
    wide: boolean;
    [slot: `slot${number}`]: Snippet;
  }

  const { id, component, props, loaders, wide, ...snippets }: Props = $props();

  const never = (): Promise<never> => new Promise(() => {});
  const slots = $derived(Object.values(snippets));
  const all = $derived({
    ...props,
    ...Object.fromEntries(loaders.map((name) => [name, never])),
    ...(slots.length > 0 && { slots }),
  });
  // Called as a snippet, a component gets none of the markers that a changing one would.
  const draw = ((anchor: never) => component(anchor, all)) as unknown as Snippet;
</script>

<div {id} class={['island', { 'book-wide': wide }]} data-props={JSON.stringify(props)}>
  <svelte:boundary>{@render draw()}</svelte:boundary>
</div>
