<script lang="ts">
  import type { Exhibit } from '#lib/debugger/exhibit.ts';
  import type { Session } from '#lib/debugger/state/session.svelte.ts';
  import { errorPlace } from '#lib/trace/failure.ts';
  import { explainLimit, LIMITS } from '#lib/trace/limits.ts';
  import RetryAlert from '#lib/ui/RetryAlert.svelte';

  interface Props {
    session: Session;
    original: Exhibit | undefined;
    canStop: boolean;
    keepsEnding: boolean;
  }

  const { session, original, canStop, keepsEnding }: Props = $props();

  /** A run that is over sooner than this would only flash a notice. */
  const QUIET_MILLISECONDS = 400;

  const { runner } = $derived(session);
  const cursor = $derived(session.tools?.cursor);
  const recording = $derived(runner.running || runner.problem ? null : cursor?.recording);
  const canRecordMore = $derived(
    recording?.stopped === 'steps' && cursor!.run.request.maxSteps < LIMITS.mostPageSteps,
  );
  const isTooSoon = $derived(keepsEnding && cursor?.run.exhibit === original && !cursor?.isAtEnd);
  const breakpoints = $derived(session.tools?.breakpoints);
  const isWorking = $derived(runner.running || !!breakpoints?.searching);
  let isSlow = $state(false);

  $effect(() => {
    if (!isWorking) return void (isSlow = false);
    const timer = setTimeout(() => (isSlow = true), QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  function recordMore(): void {
    session.start({ ...cursor!.run, opening: 'end', maxSteps: LIMITS.mostPageSteps });
  }
</script>

{#if isSlow && !runner.running && breakpoints}
  <div class="notice">
    <p>Trying the condition… {breakpoints.progress.toLocaleString('en')} steps so far.</p>
    <button class="button" onclick={() => breakpoints.cancel()}>Cancel</button>
  </div>
{:else if isSlow}
  <div class="notice">
    {const steps = $derived(runner.progress.toLocaleString('en'))}
    {#if runner.stoppedAt === null}
      <p>
        Recording… {steps} steps so far. {breakpoints?.searching ? 'Continue will then go on.' : ''}
      </p>
    {:else}
      <p>
        Stopped. Its {runner.stoppedAt.toLocaleString('en')} steps are being recorded again, so that you
        can look at them: {steps} so far. Press Stop again to keep only the first few.
      </p>
    {/if}
    {#if canStop}<button class="button" onclick={() => runner.stop()}>Stop</button>{/if}
  </div>
{:else if runner.problem?.canRetry}
  <RetryAlert message={runner.problem.message} onretry={() => session.start(session.wish!)} />
{:else if runner.problem}
  <div class="notice alert">
    <p role="alert">{runner.problem.message}</p>
  </div>
{:else if recording?.error && !isTooSoon}
  {const { name, message } = $derived(recording.error)}
  <div class="notice alert">
    <p role="alert">
      <strong>{name}{message && ':'}</strong>
      {message}{errorPlace(recording.error)}
      {#if /call stack size|too much recursion/.test(message)}
        The calls went deeper than the browser allows. Does a recursion lack a way to end?
      {/if}
    </p>
    {#if !cursor!.isAtEnd}
      <button class="button" onclick={() => cursor!.move('end')}>Go to the throw</button>
    {/if}
  </div>
{:else if recording?.stopped && recording.stopped !== 'input'}
  <div class="notice alert">
    <p role="alert">{explainLimit(recording.stopped, recording.steps)}</p>
    {#if canRecordMore}
      <button class="button" onclick={recordMore}>
        Record up to {LIMITS.mostPageSteps.toLocaleString('en')} steps
      </button>
    {/if}
  </div>
{/if}
{#if session.isOld}
  <div class="notice"><p>The panes still show an earlier run.</p></div>
{:else if original && cursor?.run.exhibit.edited?.length && session.wish?.exhibit !== original}
  <div class="notice">
    <p>This run is of edited code.</p>
    <button
      class="button quiet"
      onclick={() => session.start({ ...cursor.run, exhibit: original })}
    >
      Run the original
    </button>
  </div>
{/if}

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.9rem;
    padding: 0.3rem 0.9rem;
    border-top: 1px solid var(--rule);
  }

  .notice:not(.alert) {
    background: var(--accent-wash);
  }

  p {
    flex: 1 1 12rem;
    max-height: 7.5em;
    margin: 0.2rem 0;
    overflow: hidden;
  }
</style>
