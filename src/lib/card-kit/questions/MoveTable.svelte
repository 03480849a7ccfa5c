<!-- The felt. A press picks a card up, and the next puts it down. -->
<script lang="ts">
  import type { BoardProps } from '#lib/notebook/questions/plugged.ts';
  import Table from '#lib/table/Table.svelte';
  import type { CardBoard } from './ask-card.ts';
  import { afterMove, movesBegun } from './card-moves.ts';

  const { board, answer, isAfter, onanswer }: BoardProps & { isAfter: boolean } = $props();

  const { before, after, moves } = $derived(board as CardBoard);
  const begun = $derived(movesBegun(moves, answer));
  const move = $derived(moves.find((one) => one.answer === answer));
  const scene = $derived(isAfter ? after : move ? afterMove(before, move) : before);
  const swaps = $derived(
    begun.length > 0 && begun.every(({ at, pile }) => typeof at !== 'string' || pile === null),
  );

  function pickCard(id: number): void {
    const swap = !move && begun.find(({ at }) => typeof at !== 'string' && at.id === id);
    if (swap) onanswer?.(swap.answer);
    else if (movesBegun(moves, `${id}`).length > 0) onanswer?.(`${id}`);
  }

  /** A second press on a pile takes the card to its other end. */
  function pickPile(pile: number): void {
    const there = begun.filter((one) => one.pile === pile);
    if (there.length > 0) onanswer?.(there[(there.indexOf(move!) + 1) % there.length].answer);
    else onanswer?.('');
  }
</script>

<div class="felt">
  <Table
    {scene}
    lit={begun.length > 0 ? [begun[0].source.card.id] : []}
    onpick={onanswer && pickCard}
    onpile={onanswer && begun.length > 0 && !swaps ? pickPile : undefined}
    oncancel={() => onanswer?.('')}
  />
</div>

<style>
  .felt {
    height: 16rem;
    overflow: hidden;
    border-radius: var(--radius);
  }
</style>
