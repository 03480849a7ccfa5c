import { type BuiltLesson, type Placement, PLACEMENT } from './build.ts';
import { withScenes } from './scenes.ts';

// A lesson is two components with one outer element. The server's draws everything. The browser's
// is empty, so that hydration leaves the prose where it is and none of it is sent twice.

const ISLAND = '#lib/notebook/prose/Island.svelte';
const ISLANDS = '#lib/notebook/prose/islands.ts';

/** A value as an expression that can stand in a script block or an attribute. */
const literal = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

export function serverComponent(lesson: BuiltLesson): string {
  const { placements } = lesson;
  const components = [...new Set(placements.map(({ component }) => component))];
  const markup = (text: string): string =>
    text
      .replace(/[{}]/g, (brace) => `&#${brace.charCodeAt(0)};`)
      .replace(PLACEMENT, (_, index) => element(placements[index]));

  function element({ component, props, id, wide = false, loaders = {}, slots }: Placement): string {
    const name = `Component${components.indexOf(component)}`;
    if (!id) return `<${name} {...${literal(props)}} />`;
    const island = literal({ id, wide, props, loaders: Object.keys(loaders) });
    const snippets = (slots ?? []).map(
      (slot, n) => `{#snippet slot${n}()}<div data-slot-of="${id}">${markup(slot)}</div>{/snippet}`,
    );
    return `<Island component={${name}} {...${island}}>${snippets.join('')}</Island>`;
  }

  const imports = components.map((path, index) => `import Component${index} from '${path}';`);
  return `<script>import Island from '${ISLAND}';${imports.join('')}</script>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="prose">${markup(withScenes(lesson))}</div>`;
}

export function browserComponent({ placements }: BuiltLesson): string {
  const load = (path: string): string => `() => import(${literal(path)})`;
  const islands = placements.flatMap(({ id, component, loaders = {} }) => {
    const props = Object.entries(loaders).map(([name, path]) => `${name}: ${load(path)}`);
    return id ? `${literal(id)}: { component: ${load(component)}, loaders: { ${props} } }` : [];
  });
  return `<script>import { islands } from '${ISLANDS}'; const wake = islands({ ${islands} });</script>
<div class="prose" {@attach wake}></div>`;
}
