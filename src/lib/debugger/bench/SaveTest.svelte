<script lang="ts">
  import type { Tools } from '#lib/debugger/state/session.svelte.ts';
  import { fileName } from '#lib/trace/program.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { download } from '#lib/ui/download.ts';
  import type { Row } from './bench.svelte.ts';
  import { testOf } from './test-text.ts';

  interface Props {
    tools: Tools;
    rows: readonly Row[];
    /** Present if the main file is the learner's to add to. It may have been edited since it ran. */
    onadd?: (withTest: (text: string) => string) => void;
    onclose: () => void;
  }

  const { tools, rows, onadd, onclose }: Props = $props();

  let title = $state('the calls give what they gave on the Bench');

  const { recording } = $derived(tools.cursor);
  const [main] = $derived(recording.program.files);
  const site = $derived(recording.siteAt(rows[0].step));
  const isAtEnd = $derived(site.kind === 'end');
  const adds = $derived(onadd && isAtEnd);
  const { imports, test } = $derived(testOf(recording, rows, title, adds ? main.text : ''));
  const text = $derived(imports ? `${imports}\n${test}` : test);

  function add(): void {
    onadd!((typed) => {
      const { imports, test } = testOf(recording, rows, title, typed);
      const gap = imports && !typed.startsWith('import') ? '\n' : '';
      return `${imports}${gap}${typed.trimEnd()}\n\n${test}`;
    });
    onclose();
  }
</script>

<Dialog title="Save as a test" {onclose}>
  <label>What it shows <input class="field" bind:value={title} /></label>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <pre role="group" aria-label="The test" tabindex="0">{text}</pre>
  <p>It expects exactly what came out. Loosen whatever might rightly have come out otherwise.</p>
  {#if !isAtEnd}
    <p>
      These calls were made in the middle of the run, at line {site.line} of
      {fileName(recording.program.files[site.file].path)}. Begin the test with lines that make the
      objects as they were there.
    </p>
  {/if}
  {#if adds}<button class="button primary" onclick={add}>Add to {fileName(main.path)}</button>{/if}
  <button class="button" onclick={() => download('tests.ts', text, 'text/plain')}>
    Save as a file
  </button>
</Dialog>

<style>
  label {
    display: grid;
    gap: 0.2rem;
  }

  pre {
    max-height: 16rem;
    padding: 0.6rem 0.8rem;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.78rem;
  }
</style>
