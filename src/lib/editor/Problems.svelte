<!-- The text twin of the editor's wavy lines. -->
<script lang="ts">
  import { counted } from '#lib/text/phrases.ts';
  import { fileName } from '#lib/trace/program.ts';
  import type { Problem } from './protocol.ts';

  const { problems, onpick }: { problems: readonly Problem[]; onpick: (problem: Problem) => void } =
    $props();

  const syntax = $derived(problems.some(({ kind }) => kind === 'syntax'));
  const summary = $derived(
    syntax
      ? 'A syntax error must be mended before the program can run.'
      : `${counted(problems.length, 'type error')}. The program will still run.`,
  );
</script>

<div class={['problems', { some: problems.length > 0, syntax }]}>
  <p aria-live="polite">{problems.length > 0 ? summary : ''}</p>
  {#if problems.length > 0}
    <ul aria-label="Problems">
      {#each problems as problem, index (index)}
        <li>
          <button type="button" onclick={() => onpick(problem)}>
            <code>{fileName(problem.file)}:{problem.line}</code>
            {problem.message}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .problems {
    flex: none;
    font: 0.8125rem/1.4 var(--sans);
  }

  .some {
    max-height: 7.5rem;
    padding: 0.4rem 0.7rem;
    overflow-y: auto;
    border-top: 1px solid var(--rule);
    background: var(--sunken);
  }

  p,
  ul {
    margin: 0;
    padding: 0;
    font: inherit;
    list-style: none;
  }

  p {
    font-weight: 600;
  }

  button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  code {
    color: var(--accent);
    font-size: 0.75rem;
    text-decoration: underline;
  }
</style>
