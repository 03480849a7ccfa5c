<!-- Takes files from disk. Nothing is opened until each can be read, so nothing garbled is saved. -->
<script lang="ts">
  import type { Files } from '#lib/editor/prepared.ts';
  import EncodingChoice from '#lib/ui/EncodingChoice.svelte';
  import { MisreadFile, openFiles } from './open-files.ts';

  interface Props {
    /** Gives the files in any zips among those chosen. Without it, no zip is offered. */
    unpack?: (chosen: File[]) => Promise<File[]>;
    /** Why the last files were not opened. */
    failure: string;
    /** It may throw, to refuse them. */
    onopen: (files: Files) => void;
    /** A question about an encoding has been answered or put aside. */
    onsettle: () => void;
  }

  let { unpack, failure = $bindable(), onopen, onsettle }: Props = $props();

  const ENDINGS = '.ts,.js,.mts,.mjs,.cts,.cjs,.json';

  let picker: HTMLInputElement;
  let waiting: { fault: MisreadFile; resume(encoding: string): Promise<void> } | undefined =
    $state.raw();

  export function choose(): void {
    picker.click();
  }

  async function open(): Promise<void> {
    const picked = [...(picker.files ?? [])];
    picker.value = '';
    if (picked.length > 0) await take((await unpack?.(picked)) ?? picked, []);
  }

  async function take(picked: File[], named: [File, string][]): Promise<void> {
    [waiting, failure] = [undefined, ''];
    try {
      onopen(await openFiles(picked, new Map(named)));
    } catch (fault) {
      if (!(fault instanceof MisreadFile)) throw fault;
      waiting = { fault, resume: (encoding) => take(picked, [...named, [fault.file, encoding]]) };
    }
  }

  function settle(encoding?: string): void {
    if (encoding) waiting?.resume(encoding).catch(report);
    waiting = undefined;
    onsettle();
  }

  const report = ({ message }: Error): string => (failure = message);
</script>

<input
  bind:this={picker}
  type="file"
  accept={unpack ? `${ENDINGS},.zip` : ENDINGS}
  multiple
  hidden
  onchange={() => open().catch(report)}
/>
{#if waiting}
  <EncodingChoice
    name={waiting.fault.file.name}
    bytes={waiting.fault.bytes}
    meanwhile="It is not opened yet."
    action="Open"
    onchoose={settle}
    oncancel={() => settle()}
  />
{/if}
{#if failure}<p class="alert" role="alert">{failure}</p>{/if}
