<script lang="ts">
  interface Props {
    label: string;
    takes?: 'file' | 'files' | 'folder';
    onpick: (files: File[]) => void;
  }

  const { label, takes = 'file', onpick }: Props = $props();
  let input: HTMLInputElement;

  function pick(): void {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again would go unnoticed.
    input.value = '';
    if (files.length > 0) onpick(files);
  }
</script>

<button class="button" type="button" onclick={() => input.click()}>{label}</button>
<input
  bind:this={input}
  type="file"
  hidden
  multiple={takes === 'files'}
  webkitdirectory={takes === 'folder' || undefined}
  onchange={pick}
/>
