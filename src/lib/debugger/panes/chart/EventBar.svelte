<!-- Under a statechart: a button for each event that the machine accepts where it stands. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { canUndo, change, inputsBefore, undo } from '#lib/debugger/state/given.ts';
  import type { Tools } from '#lib/debugger/state/session.svelte.ts';
  import { InputError } from '#lib/text/input-error.ts';
  import { isEvent } from '#lib/trace/inputs.ts';
  import { acceptedEvents, canSendAt, eventOf } from './events.ts';

  const { tools }: { tools: Tools } = $props();

  let bar: HTMLElement;
  let payload = $state('');
  let showsPayload = $state(false);
  let isBusy = false;

  const { cursor } = $derived(tools);
  const { recording, step } = $derived(cursor);
  const canSend = $derived(canSendAt(recording, step));
  const events = $derived(acceptedEvents(recording, step));
  let problem = $derived((void [payload, recording, step], ''));

  async function act(action: () => Promise<void>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      showsPayload = true;
      problem = error.message;
    } finally {
      isBusy = false;
    }
    // The new state may not have the button that was pressed.
    await tick();
    if (document.activeElement === document.body) bar?.querySelector('button')?.focus();
  }

  async function send(type: string): Promise<void> {
    if (!canSend) return;
    const index = recording.machine!.playedBy(step);
    const given = { step, event: eventOf(type, showsPayload ? payload : '') };
    if (!(await change(tools, [...inputsBefore(tools.inputs, isEvent, index), given], step)))
      return;
    const { machine, lastStep } = cursor.recording;
    const sentAt = machine?.plays[index];
    const rest = sentAt === undefined ? null : machine!.nextRest(sentAt);
    cursor.goTo(rest ?? lastStep);
    if (rest !== null && machine!.positionAt(rest).taken.length === 0) {
      cursor.remark = `No transition took ${given.event.type}: no guard passed.`;
    }
  }
</script>

<div class="bar" role="group" aria-label="Events" bind:this={bar}>
  <span class="hint">
    {#if events.length === 0}No event can be sent here.{:else if canSend}Send{:else}At a rest, send{/if}
  </span>
  {#each events as type (type)}
    <button
      class="button event"
      aria-label="Send {type}"
      aria-disabled={!canSend}
      onclick={() => act(() => send(type))}
    >
      {type}
    </button>
  {/each}
  <span class="more">
    <button
      class="button quiet"
      aria-expanded={showsPayload}
      onclick={() => (showsPayload = !showsPayload)}
    >
      Payload
    </button>
    {#if canUndo(tools, isEvent)}
      <button class="button quiet" onclick={() => act(() => undo(tools, isEvent))}>
        Undo event
      </button>
    {/if}
  </span>
  {#if showsPayload}
    <input
      bind:value={payload}
      class="field"
      aria-label="Payload"
      placeholder={'Sent with the event, as in { amount: 5 }'}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
  {/if}
  {#if problem}<p class="alert" role="alert">{problem}</p>{/if}
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.3rem;
    max-height: 9rem;
    padding: 0.25rem 0.5rem;
    overflow: auto;
    border-top: 1px solid var(--rule);
  }

  .hint {
    color: var(--muted);
  }

  .event,
  input {
    min-height: 1.75rem;
    padding-block: 0.1rem;
    font-family: var(--mono);
  }

  .more {
    margin-left: auto;
  }

  input,
  p {
    flex-basis: 100%;
    min-width: 0;
  }

  .alert {
    padding-block: 0.2rem;
    font-size: inherit;
  }
</style>
