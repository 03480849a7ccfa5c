<script lang="ts">
  import Sequence from '#lib/diagrams/sequence/Sequence.svelte';
  import { faceOf } from '#lib/debugger/plugged.ts';
  import type { PaneProps } from './props.ts';

  const { tools }: PaneProps = $props();
  const { cursor } = $derived(tools);
</script>

<Sequence
  recording={cursor.recording}
  step={cursor.step}
  faceOf={(value, time) => faceOf(cursor.recording, value, time)}
  onjump={(step) => cursor.goTo(step)}
/>
