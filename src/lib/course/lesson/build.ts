import type { Cache } from '#lib/course/cache.ts';
import { Mistake, placed } from '#lib/text/mistake.ts';
import { resolvers } from '#lib/course/tags/index.ts';
import { anchorOf, isTag } from '#lib/course/tags/resolver.ts';
import type { ChapterPlace, Lesson, Node, Prose, Tag } from '#lib/course/tags/resolver.ts';
import { addressOfFile, targetOf } from './links.ts';
import { compileMarkdown } from './markdown.ts';
import { checkNames, checkSvelte, marked } from './own-markup.ts';
import { readManuscript, tagsIn } from './read.ts';
import { withScenes } from './scenes.ts';
import { Script } from './script.ts';

const OWN_MARKUP = ['html', 'svelteBlock', 'svelteTag'];
const ADDRESS = /(?<=\s(?:src|href|poster)=")[^"]*(?=")/g;

const html = (value: string): Prose => ({ type: 'html', value });

/** A page of the course, as mdsvex compiles it. Its tags are resolved, which runs its programs. */
export class LessonBuild implements Lesson {
  readonly slug: string;
  readonly folder: string;
  readonly root: string;
  tags: readonly Tag[] = [];
  readonly #script = new Script();
  #text = '';

  /** `course` is the folder of the whole course. */
  constructor(
    { slug, folder }: ChapterPlace,
    private readonly course: string,
    private readonly cache: Cache,
    private readonly file = `${folder}/index.svx`,
  ) {
    [this.slug, this.folder] = [slug, folder];
    this.root = folder === course ? './' : '../../';
  }

  still: Lesson['still'] = (component, props) => this.#script.still(component, props);
  island: Lesson['island'] = (tag, ...rest) => this.#script.island(anchorOf(tag), ...rest);
  cached: Lesson['cached'] = (key, compute) => this.cache([this.folder, key], compute);

  /** The Svelte component. Throws a `Mistake` at the first fault. */
  async component(): Promise<string> {
    this.#text = (await readManuscript(this.folder)).text;
    const page = await compileMarkdown(this.file, this.#text, async (tree) => {
      this.tags = tagsIn(tree);
      tree.children = withScenes(await this.#resolveAll(tree.children!));
    });
    const script = /^<script[^>]*module[^>]*>/.exec(page)?.[0];
    if (!script)
      throw new Mistake(this.file, 1, 'The front matter is not YAML. Put odd values in quotes.');
    const component = script + this.#script + page.slice(script.length);
    checkSvelte(component, this.file);
    return component;
  }

  async render(nodes: readonly Node[], { inline = false } = {}): Promise<string> {
    const text = nodes.filter((node) => typeof node === 'string').join('');
    const read = nodes.filter((node) => typeof node !== 'string');
    if (inline && read.length > 0) return this.#renderInline(await this.#resolveAll(read));
    const markup = await compileMarkdown(this.file, `\n${text}`, async (tree) => {
      tree.children = await this.#resolveAll([...tree.children!, ...read]);
    });
    return inline ? markup.replace(/^<p>|<\/p>$/g, '') : markup;
  }

  async #renderInline(children: Prose[]): Promise<string> {
    const markup = await compileMarkdown(this.file, '', (tree) => {
      tree.children = [{ type: 'paragraph', children }];
    });
    return markup.slice('<p>'.length, -'</p>'.length).replace(/\s+/g, ' ').trim();
  }

  async #resolveAll(nodes: readonly (Tag | Prose)[]): Promise<Prose[]> {
    const resolved: Prose[] = [];
    for (const node of nodes) {
      const line = isTag(node) ? node.line : (node.position?.start.line ?? 1);
      try {
        resolved.push(...(await this.#resolve(node, line)));
      } catch (error) {
        throw placed(error, this.file, line);
      }
    }
    return resolved;
  }

  async #resolve(node: Tag | Prose, line: number): Promise<Prose[]> {
    if (isTag(node)) return [html(await resolvers()[node.name].resolve(node, this))];
    const { type, value = '' } = node;
    if (type === 'ready') return [html(value)];
    if (OWN_MARKUP.includes(type)) return [html(await this.#ownMarkup(value, line))];
    const children = node.children && (await this.#resolveAll(node.children));
    const url = node.url && (await this.#address(node.url));
    if (url === null) return children ?? [];
    if (type === 'markup') return [html(children!.map((child) => child.value).join(''))];
    const resolved = { ...node, url, children };
    if (type !== 'table') return [resolved];
    return [html('<div class="scrolls" tabindex="0">'), resolved, html('</div>')];
  }

  async #ownMarkup(written: string, line: number): Promise<string> {
    checkNames(written, this.file, line, this.#text);
    if (/^\s*<(script|style|!--)/.test(written)) return marked(written, line);
    const addresses = await Promise.all(
      (written.match(ADDRESS) ?? []).map((one) => this.#address(one)),
    );
    return marked(
      written.replace(ADDRESS, () => addresses.shift() ?? this.root),
      line,
    );
  }

  /** An address as the page must hold it. Null if it leads to a chapter that is left out. */
  async #address(written: string): Promise<string | null> {
    const target = await targetOf(written, this, this.course);
    if (target === 'left out') return null;
    if (target !== 'file') return target === 'page' ? written.replace(/^\//, this.root) : written;
    return this.root + addressOfFile(written, this, this.course);
  }
}
