<!-- The editor lies above the panes, so that the running line stays in view beside an edit. -->
<script lang="ts">
  import Deferred from '#lib/ui/Deferred.svelte';
  import type { Exhibit } from './exhibit.ts';
  import type { Session } from './state/session.svelte.ts';
  import type { View } from './state/view.svelte.ts';

  interface Props {
    session: Session;
    view: View;
    original: Exhibit;
    id: string;
    onclose: () => void;
  }

  const { session, view, original, id, onclose }: Props = $props();

  /** A link's code opens at the link's step. */
  function onrun(exhibit: Exhibit, isAsLinked = false): void {
    const { values = {}, opening } = session.wish ?? {};
    session.start({ exhibit, values, opening: isAsLinked ? opening : undefined });
  }
</script>

<div class="editing">
  <Deferred load={() => import('./editing/EditPane.svelte')} what="The editor">
    {#snippet children(EditPane)}
      <EditPane
        {original}
        {id}
        file={view.editedFile || original.program.entry}
        fragment={view.fragment}
        running={session.runner.running}
        {onrun}
        onfail={() => session.markOld()}
        onstop={() => session.runner.stop()}
        {onclose}
      />
    {/snippet}
  </Deferred>
</div>

<style>
  .editing {
    flex: none;
    height: min(24rem, 55dvh);
    border-bottom: 1px solid var(--edge);
  }
</style>
