<script lang="ts" module>
  import { Lazy } from '#lib/ui/lazy.svelte.ts';

  const terminal = new Lazy(() => import('./output/terminal.ts'));
</script>

<script lang="ts">
  import { MOVES } from '#lib/debugger/state/moves.ts';
  import { plainText } from '#lib/debugger/views/plain-text.ts';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import type { PaneProps } from './props.ts';

  const { tools }: PaneProps = $props();

  /** Only the latest lines are drawn, until more are asked for. */
  const PAGE = 50;

  let scroller: HTMLElement;
  let height = $state(0);
  let most = $state(PAGE);
  let bar: { open(question: number): void } | undefined = $state();

  const { cursor } = $derived(tools);
  const { recording, step } = $derived(cursor);
  const printed = $derived(recording.printedBy(step));
  const since = $derived(
    recording.machine?.isRest(step) ? MOVES.previous(recording, step) : step - 1,
  );
  const firstNew = $derived(since < 0 ? 0 : recording.printedBy(since));
  const first = $derived(Math.max(printed - most, 0));
  const lines = $derived(Array.from({ length: printed - first }, (_, index) => first + index));
  const asks = $derived(recording.terminal.asked.length > 0);
  const isStyled = $derived(asks || recording.output.some((line) => /[^\t -\uffff]/.test(line)));
  const parts = $derived(isStyled ? terminal.value : undefined);
  const latest = $derived(recording.lineAt(printed - 1, step));

  $effect(() => void (isStyled && terminal.load()));

  $effect(() => {
    void [printed, latest, parts, height];
    const request = requestAnimationFrame(() => (scroller.scrollTop = scroller.scrollHeight));
    return () => cancelAnimationFrame(request);
  });
</script>

<div class="output">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div
    class="pane-scroll"
    role="group"
    aria-label="Printed lines"
    tabindex="0"
    bind:this={scroller}
    bind:clientHeight={height}
  >
    {#if first > 0}
      <button class="button quiet" onclick={() => (most *= 4)}>
        Show earlier lines ({first.toLocaleString('en')} more)
      </button>
    {/if}
    {#each lines as line (line)}
      {const text = $derived(recording.lineAt(line, step))}
      {const isNew = $derived(line >= firstNew || text !== recording.lineAt(line, since))}
      <div class={['line', { new: isNew, error: recording.isErrorLine(line) }]}>
        {#if parts}<parts.StyledLine
            {recording}
            {line}
            {text}
            onpick={(at) => bar?.open(at)}
          />{:else}{plainText(text)}{/if}
      </div>
    {:else}
      <p class="pane-hint">Nothing has been printed yet.</p>
    {/each}
  </div>
  {#if asks && parts}
    <parts.AnswerBar bind:this={bar} {tools} />
  {:else if asks}
    <LoadFailure part={terminal} what="The box for answers" />
  {/if}
</div>

<style>
  .output {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .line {
    min-height: 1lh;
    padding: 0 0.9rem 0 calc(0.9rem - 3px + 2ch);
    border-left: 3px solid transparent;
    font: 0.78rem/1.6 var(--mono);
    font-variant-ligatures: none;
    text-indent: -2ch;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .line:first-child,
  button {
    margin-top: 0.4rem;
  }

  .line:last-child {
    margin-bottom: 0.4rem;
  }

  .new {
    border-color: var(--now);
    background: var(--now-wash);
  }

  .error {
    color: var(--danger);
  }
</style>
