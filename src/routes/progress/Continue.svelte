<script lang="ts">
  import { chapters } from 'virtual:course/outline';
  import { resolve } from '$app/paths';
  import { numberedTitle } from '#lib/course/outline.ts';
  import { bookmark } from '#lib/site/reading.ts';

  const mark = $derived(bookmark());
  const last = $derived(chapters.find(({ slug }) => slug === mark?.slug));
  const chapter = $derived(last ?? chapters[0]);
  const hash = $derived(last && mark?.anchor ? `#${mark.anchor}` : '');
</script>

<div class="actions">
  <a class="button primary" href={resolve(`/lessons/${chapter.slug}/${hash}`)}>
    {last ? 'Continue where you left off' : 'Begin the course'}
  </a>
  <span class="aside">{numberedTitle(chapter)}</span>
</div>
