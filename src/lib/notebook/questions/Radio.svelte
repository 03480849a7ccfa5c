<script lang="ts">
  import type { Choosing } from './choosing.ts';

  const { choosing, answer }: { choosing: Choosing; answer: string } = $props();
</script>

<input
  type="radio"
  name={choosing.group}
  checked={choosing.answer === answer}
  disabled={!choosing.onanswer}
  onchange={() => choosing.onanswer?.(answer)}
/>

<style>
  input {
    flex: none;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
