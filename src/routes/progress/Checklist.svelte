<script lang="ts">
  import { chapters } from 'virtual:course/outline';
  import { resolve } from '$app/paths';
  import { numberedTitle } from '#lib/course/outline.ts';
  import { bookmark } from '#lib/site/reading.ts';
  import Section from '#lib/ui/Section.svelte';
  import { KIND_LABELS } from './labels.ts';
  import TaskList from './TaskList.svelte';
</script>

<Section id="checklist" title="Checklist">
  <div>
    {#each chapters as { slug, number, label, title, work } (slug)}
      <TaskList
        title={numberedTitle({ number, label, title })}
        tasks={work.map((piece) => ({
          ...piece,
          href: resolve(`/lessons/${slug}/#${piece.anchor}`),
          remark: KIND_LABELS[piece.kind],
        }))}
        open={slug === bookmark()?.slug}
      >
        <p>
          <a href={resolve(`/lessons/${slug}/`)}>Open {label ? 'its page' : `chapter ${number}`}</a>
        </p>
      </TaskList>
    {/each}
  </div>
</Section>
