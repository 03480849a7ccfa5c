import type { IslandOptions } from '#lib/course/tags/resolver.ts';

/** A value as an expression that can stand in a script block or an attribute. */
const literal = (value: unknown): string =>
  JSON.stringify(value).replace(/"(?:\\.|[^"\\])*"/g, (text) =>
    text.replace(/[<>{}]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`),
  );

/** What a lesson's tags add to its module script, so that they need no import. */
export class Script {
  readonly #imports = new Map<string, string>();
  readonly #figures: string[] = [];
  readonly #islands: string[] = [];

  /** The name under which the page has a module's default export. */
  #imported(path: string): string {
    if (!this.#imports.has(path)) this.#imports.set(path, `Faceup${this.#imports.size}`);
    return this.#imports.get(path)!;
  }

  still(component: string, props: object): string {
    return `<${this.#imported(component)} {...${literal(props)}} />`;
  }

  island(id: string, component: string, props: object, options: IslandOptions = {}): string {
    const { wide, loaders = {}, slots = [] } = options;
    if (!this.#figures.includes(component)) this.#figures.push(component);
    const loads = Object.entries(loaders).map(
      ([name, path]) => `${name}: () => import(${literal(path)})`,
    );
    const figure = `faceupFigures[${this.#figures.indexOf(component)}]`;
    this.#islands.push(
      `{ ...${literal({ wide, props })}, figure: ${figure}, loaders: { ${loads} } }`,
    );
    const snippets = slots.map(
      (slot, n) => `{#snippet slot${n}()}<div data-slot-of="${id}">${slot}</div>{/snippet}`,
    );
    const given = `id="${id}" {...faceupIslands[${this.#islands.length - 1}]}`;
    return `<FaceupIsland ${given}>${snippets.join('')}</FaceupIsland>`;
  }

  /** The export is for `loadLesson`. */
  toString(): string {
    const figures = this.#figures.map((path) => `new FaceupLazy(() => import(${literal(path)}))`);
    return `import FaceupIsland from '#lib/notebook/prose/Island.svelte';
      import { Lazy as FaceupLazy } from '#lib/ui/lazy.svelte.ts';
      ${[...this.#imports].map(([path, name]) => `import ${name} from ${literal(path)};`).join('')}
      const faceupFigures = [${figures}], faceupIslands = [${this.#islands}];
      export { faceupFigures };`;
  }
}
