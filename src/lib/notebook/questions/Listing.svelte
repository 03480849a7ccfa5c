<!-- Lines of one file, with no notes beside them. Those among the choices are radio buttons. -->
<script lang="ts">
  import type { Run } from '#lib/debugger/state/run.ts';
  import { fileLabel, indentOf, listingOf, unindented } from '#lib/debugger/views/source.ts';
  import { lineAnswer } from './ask-line.ts';
  import { type Choosing, markOf, MARKS } from './choosing.ts';
  import type { Choice, Listing } from './question.ts';
  import Radio from './Radio.svelte';

  interface Props {
    run: Run;
    listing: Listing;
    step: number;
    marksStep: boolean;
    choices: readonly Choice[];
    choosing: Choosing;
  }

  const { run, listing, step, marksStep, choices, choosing }: Props = $props();

  const { file, lines } = $derived(listing);
  const { files } = $derived(run.recording.program);
  const tokens = $derived(listingOf(run, file).lines);
  const margin = $derived(Math.min(...lines.map((line) => indentOf(tokens[line - 1]))));
  const running = $derived(marksStep && lineAnswer(run.recording.siteAt(step)));

  /** What lies between a line and the one shown before it. */
  function gapBefore(index: number): 'code' | 'blank' | undefined {
    const between = index > 0 ? tokens.slice(lines[index - 1], lines[index] - 1) : [];
    if (between.length === 0) return undefined;
    return between.flat().some(({ text }) => text.trim()) ? 'code' : 'blank';
  }
</script>

<figure class={{ choosing: choices.length > 0 }}>
  <figcaption>{fileLabel(files, files[file].path)}</figcaption>
  {#each lines as line, index (line)}
    {const answer = $derived(lineAnswer({ file, line }))}
    {const isChoice = $derived(choices.some((choice) => choice.answer === answer))}
    {const mark = $derived(isChoice ? markOf(choosing, answer) : undefined)}
    {const shown = $derived(unindented(tokens[line - 1], margin))}
    <svelte:element
      this={isChoice ? 'label' : 'div'}
      class={['line', mark, { running: answer === running, open: isChoice && choosing.onanswer }]}
      data-gap={gapBefore(index)}
      aria-current={answer === running ? 'step' : undefined}
    >
      <span class="sign">
        {#if isChoice}<Radio {choosing} {answer} />{/if}
        {#if answer === running}<span role="img" aria-label="About to run:">▶</span>{/if}
      </span>
      <span class="number">{line}</span>
      <code style:--indent="{indentOf(shown)}ch">
        {#each shown as { text, colour }, at (at)}<span
            style:color={colour === 'plain' ? undefined : `var(--code-${colour})`}
          >
            {text}
          </span>{/each}
      </code>
      {#if mark}<b>{MARKS[mark]}</b>{/if}
    </svelte:element>
  {/each}
</figure>

<style>
  figure {
    margin: 0;
    padding-bottom: 0.35rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    font: var(--listing-size, var(--code-size, 0.8125rem)) / var(--code-leading, 1.6) var(--mono);
  }

  figcaption {
    padding: 0.25rem 0.6rem;
    color: var(--muted);
    font: 0.75rem/1.4 var(--sans);
  }

  .line {
    display: flex;
    align-items: baseline;
    padding-right: 0.5rem;
  }

  .choosing .line {
    min-height: 24px;
    align-items: center;
  }

  [data-gap='blank'] {
    margin-top: 0.5em;
  }

  [data-gap='code'] {
    margin-top: 0.3em;
    border-top: 1px dashed var(--rule);
  }

  .sign {
    display: flex;
    flex: none;
    justify-content: center;
    width: 2.4em;
    color: var(--now-ink);
    font: 0.75em var(--sans);
  }

  .number {
    flex: none;
    min-width: 2ch;
    margin-right: 1.25ch;
    color: var(--muted);
    text-align: right;
  }

  code {
    flex: 1;
    min-width: 0;
    padding: 0 0 0 calc(var(--indent) + 2ch);
    background: none;
    font-size: inherit;
    text-indent: calc(-2ch - var(--indent));
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .running {
    background: var(--now-wash);
  }

  .open {
    cursor: pointer;
  }

  .open:is(:hover, :has(:global(:checked))),
  .right {
    background: var(--accent-wash);
  }

  .wrong {
    background: var(--danger-wash);
  }

  b {
    max-width: 30%;
    margin-left: 0.5rem;
    font: 600 0.75rem/1.2 var(--sans);
  }
</style>
