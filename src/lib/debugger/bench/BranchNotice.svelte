<!-- The way between a branch that has calls from the Bench and the program's own run. -->
<script lang="ts">
  import { inputsOf } from '#lib/debugger/input-values.ts';
  import type { Session } from '#lib/debugger/state/session.svelte.ts';
  import type { View } from '#lib/debugger/state/view.svelte.ts';
  import { counted } from '#lib/text/phrases.ts';
  import { isCall } from '#lib/trace/inputs.ts';

  const { session, view }: { session: Session; view: View } = $props();

  const { setAside, tools } = $derived(session);
  const calls = $derived((setAside ? inputsOf(setAside.values) : tools!.inputs).filter(isCall));
  const some = $derived(counted(calls.length, 'call'));

  function change(): void {
    if (setAside) {
      void session.start(setAside);
      view.bringForward('bench');
    } else {
      const { run, step } = tools!.cursor;
      const maxSteps = run.request.maxSteps;
      void session.startWithoutCalls({
        exhibit: run.exhibit,
        values: run.values,
        maxSteps,
        opening: step,
      });
    }
  }
</script>

<div class="notice">
  <p>
    {#if setAside?.isLinked}
      This link has {some} for the Bench: <code>{calls.map(({ code }) => code).join('; ')}</code>
    {:else if setAside}
      This is the program’s own run, without your {some}.
    {:else}
      This run has {some} from the Bench.
    {/if}
  </p>
  <button class="button quiet" onclick={change}>
    {setAside
      ? `Make the ${calls.length === 1 ? 'call' : 'calls'}`
      : 'Back to the program’s own run'}
  </button>
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.9rem;
    padding: 0.1rem 0.9rem;
    border-top: 1px solid var(--rule);
    background: var(--accent-wash);
  }

  p {
    flex: 1 1 10rem;
    max-height: 4.5em;
    margin: 0.2rem 0;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  .button.quiet {
    color: var(--accent);
  }
</style>
