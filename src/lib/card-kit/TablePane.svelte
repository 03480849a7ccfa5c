<script lang="ts">
  import type { PaneProps } from '#lib/debugger/panes/props.ts';
  import { describeMissing } from '#lib/table/missing.ts';
  import Table from '#lib/table/Table.svelte';
  import Deferred from '#lib/ui/Deferred.svelte';
  import type { Player } from './play/player.svelte.ts';
  import { gameIn, sceneAt } from './scenes.ts';

  const { tools, view }: PaneProps = $props();
  const { cursor } = $derived(tools);
  const player = $derived(tools.player as Player | null);
  const scene = $derived(sceneAt(cursor.run, cursor.step));
  const { setup, edited } = $derived(cursor.run.exhibit);
  // The table was laid out for the original code, which an edit may have left behind.
  const missing = $derived(
    edited?.length && setup?.table ? describeMissing(cursor.recording, gameIn(setup).table!) : '',
  );

  function ask(card: number): void {
    cursor.followed = card;
    view.bringForward('card');
  }
</script>

<div class="pane">
  {#if missing}<p class="alert" role="alert">{missing}</p>{/if}
  <div class="felt">
    {#if scene}
      <Table
        {scene}
        animate={cursor.animates}
        reveal={tools.reveals}
        lit={cursor.lit}
        onpoint={(id) => cursor.point(id)}
        onpick={ask}
        selected={player?.selected}
        onpile={player ? (pile) => player.click(pile) : undefined}
        ondrag={player ? (from, to) => player.drag(from, to) : undefined}
        oncancel={() => player?.cancel()}
      />
    {/if}
  </div>
  {#if player}<Deferred load={() => import('./play/PlayBar.svelte')} what="The game’s buttons">
      {#snippet children(PlayBar)}<PlayBar
          {player}
          {cursor}
          onlook={() => view.bringForward('source')}
        />{/snippet}
    </Deferred>{/if}
</div>

<style>
  .pane {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .alert {
    margin: 0;
  }

  .felt {
    flex: 1;
    min-height: 0;
  }
</style>
