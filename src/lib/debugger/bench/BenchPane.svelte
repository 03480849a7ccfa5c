<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { PaneProps } from '#lib/debugger/panes/props.ts';
  import Deferred from '#lib/ui/Deferred.svelte';
  import Ticked from '#lib/ui/Ticked.svelte';
  import type { Offer } from './at-hand.ts';
  import AtHand from './AtHand.svelte';
  import { Bench, type Row } from './bench.svelte.ts';
  import CallRow from './CallRow.svelte';

  const { tools, view }: PaneProps = $props();

  const bench = untrack(() => new Bench(tools));
  let field: HTMLInputElement;
  let scroller: HTMLElement;
  let hint = $state('');
  let isSaving = $state(false);
  /** How far back the up arrow has gone. */
  let recalled = 0;
  /** A call must find what the one before it left. */
  let queue = Promise.resolve();

  const { cursor } = $derived(tools);
  const current = $derived(bench.rowAt(cursor.step));
  const finished = $derived(bench.rows.filter(({ result }) => result));

  $effect(() => {
    void [bench.rows.length, tools.picked];
    scroller.scrollTop = scroller.scrollHeight;
  });

  function make(code: string): void {
    [hint, recalled] = ['', 0];
    if (view.benchHistory.at(-1) !== code) view.benchHistory.push(code);
    queue = queue.then(async () => {
      if (!(await bench.call(code))) view.benchText ||= code;
    });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (view.benchText.trim()) make(view.benchText);
    view.benchText = '';
  }

  async function onoffer({ label, code, takesArguments }: Offer): Promise<void> {
    if (!takesArguments) return make(code);
    [view.benchText, hint] = [code, `Fill in \`${label}\`, and press Enter.`];
    await tick();
    field.focus();
    field.setSelectionRange(code.length - 1, code.length - 1);
  }

  function fill(name: string): void {
    field.setRangeText(name, field.selectionStart!, field.selectionEnd!, 'end');
    view.benchText = field.value;
    field.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const { benchHistory: history, benchText: text } = view;
    if (!change || (text && text !== history.at(-recalled))) return;
    event.preventDefault();
    recalled = Math.max(0, Math.min(recalled + change, history.length));
    view.benchText = recalled > 0 ? history.at(-recalled)! : '';
  }

  function undo(): void {
    const code = bench.undo();
    if (!view.benchHistory.includes(code)) view.benchHistory.push(code);
    field.focus();
  }

  function stepThrough({ result }: Row): void {
    cursor.goTo(result!.first);
    view.bringForward('source');
    // The button goes, and the keys must still reach the debugger.
    scroller.focus();
  }
</script>

<div class="bench">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="pane-scroll" role="group" aria-label="Calls made" tabindex="0" bind:this={scroller}>
    {#if bench.rows.length > 0}
      <ol>
        {#each bench.rows as row, index (index)}
          <CallRow {tools} {row} isCurrent={row === current} onstep={() => stepThrough(row)} />
        {/each}
      </ol>
    {:else if tools.picked === null}
      <p class="pane-hint">Pick an object and then a method, or type a call.</p>
    {/if}
    <AtHand {tools} {bench} {onoffer} onfill={hint && view.benchText ? fill : undefined} />
  </div>
  {#if bench.problem}
    <p class="alert" role="alert"><Ticked text={bench.problem} /></p>
  {:else if hint}
    <p class="hint"><Ticked text={hint} /></p>
  {/if}
  <form {onsubmit} aria-busy={bench.isBusy}>
    <input
      class="field"
      aria-label="Call"
      placeholder={bench.isBusy ? 'Making the call…' : 'Type a call, and press Enter'}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      bind:this={field}
      bind:value={view.benchText}
      {onkeydown}
    />
    {#if bench.rows.length > 0}
      <button type="button" class="button quiet" aria-label="Undo the last call" onclick={undo}>
        Undo
      </button>
    {/if}
    {#if finished.length > 0}
      <button type="button" class="button quiet" onclick={() => (isSaving = true)}>
        Save as a test
      </button>
    {/if}
  </form>
</div>
{#if isSaving}
  <Deferred load={() => import('./SaveTest.svelte')} what="The test">
    {#snippet children(SaveTest)}
      <SaveTest {tools} rows={finished} onadd={view.addTest} onclose={() => (isSaving = false)} />
    {/snippet}
  </Deferred>
{/if}

<style>
  .bench {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .pane-scroll {
    flex: 1 1 0;
    min-height: 0;
    padding-bottom: 0.3rem;
  }

  ol {
    margin: 0.2rem 0 0;
    padding: 0;
    list-style: none;
  }

  .alert,
  .hint {
    margin: 0;
    padding: 0.2rem 0.9rem;
    font: inherit;
  }

  .hint {
    color: var(--muted);
  }

  form {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem;
    padding: 0.3rem 0.4rem 0.4rem 0.7rem;
  }

  input {
    flex: 1 1 8rem;
    min-width: 0;
    font-family: var(--mono);
    font-variant-ligatures: none;
  }

  @media print {
    form {
      display: none;
    }
  }
</style>
