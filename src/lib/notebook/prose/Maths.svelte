<script lang="ts">
  import styles from 'katex/dist/katex.min.css?url';

  /** One formula in a lesson brings the style sheet for all. */
  const { html, isFirst }: { html: string; isFirst: boolean } = $props();
</script>

<svelte:head>
  {#if isFirst}<link rel="stylesheet" href={styles} />{/if}
</svelte:head>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- KaTeX wrote it when the site was built. -->
{@html html}
