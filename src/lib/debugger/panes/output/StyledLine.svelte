<!-- A line of output with its colours, and with its answer as the way back to that question. -->
<script lang="ts">
  import type { Recording } from '#lib/trace/query/recording.ts';
  import { openingStyles, styled } from './styled-text.ts';

  interface Props {
    recording: Recording;
    line: number;
    text: string;
    onpick: (question: number) => void;
  }

  const { recording, line, text, onpick }: Props = $props();

  const { asked } = $derived(recording.terminal);
  const question = $derived(asked.findLastIndex((one) => one.line === line));
  const at = $derived(asked[question]?.at ?? text.length);
  const { spans } = $derived(styled(text.slice(0, at), openingStyles(recording)[line]));
  const answer = $derived(text.slice(at));
</script>

{#each spans as { text, style }, index (index)}
  {const { colour, wash, ...flags } = $derived(style)}
  <span
    class={[flags, { washed: wash }]}
    style:color={colour && `var(--${colour}-text)`}
    style:--wash={wash && `var(--${wash}-text)`}
  >
    {text}
  </span>
{/each}{#if answer}
  <button
    aria-label="Change the answer {answer}"
    title="Change this answer"
    onclick={() => onpick(question)}
  >
    {answer}
  </button>
{/if}

<style>
  span {
    --ink-text: var(--ink);
    --grey-text: var(--muted);
    --red-text: var(--danger);
    --green-text: var(--code-string);
    --yellow-text: var(--now-ink);
    --blue-text: light-dark(#1c4fb5, #9fc0ff);
    --magenta-text: light-dark(#8f2392, #f0a6f2);
    --cyan-text: var(--code-type);
  }

  /* A tint, on which every colour of text can still be read. */
  .washed,
  .inverse {
    background: color-mix(in srgb, var(--wash, currentColor) 16%, var(--panel));
  }

  .bold {
    font-weight: 700;
  }

  .dim {
    color: var(--muted);
  }

  .italic {
    font-style: italic;
  }

  .underline {
    text-decoration-line: underline;
  }

  .struck {
    text-decoration-line: line-through;
  }

  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0 0.3rem;
    border: 1px solid color-mix(in srgb, var(--accent) 40%, transparent);
    border-radius: 0.3rem;
    background: var(--accent-wash);
    color: var(--accent);
    font: inherit;
    font-weight: 600;
    text-align: center;
    white-space: pre-wrap;
    cursor: pointer;
  }

  button:hover {
    border-color: var(--accent);
  }
</style>
