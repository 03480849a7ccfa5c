<script lang="ts">
  import Sequence from '#lib/diagrams/sequence/Sequence.svelte';
  import { cardOf } from '#lib/table/cards.ts';
  import type { PaneProps } from './props.ts';

  const { tools }: PaneProps = $props();
  const { cursor } = $derived(tools);
</script>

<Sequence
  recording={cursor.recording}
  step={cursor.step}
  cardOf={(value, time) => cardOf(cursor.recording, value, time)}
  onjump={(step) => cursor.goTo(step)}
/>
