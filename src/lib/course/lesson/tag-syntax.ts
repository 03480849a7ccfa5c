import { Mistake, placed } from '#lib/text/mistake.ts';
import { resolvers } from '#lib/course/tags/index.ts';
import type { Prose } from '#lib/course/tags/resolver.ts';
import { dedent } from './dedent.ts';
import { tidyTree } from './tidy.ts';
import { readTag } from './written-tag.ts';

// The parser of remark 8, which mdsvex bundles without its types.
type Point = { line: number; column: number };
type Eat = ((text: string) => (node: object) => Prose) & { now(): Point };
type Tokenizer = (this: Parser, eat: Eat, text: string, silent?: boolean) => unknown;

interface Parser {
  readonly file: object;
  blockTokenizers: Record<string, Tokenizer>;
  inlineTokenizers: Record<string, Tokenizer>;
  blockMethods: string[];
  inlineMethods: string[];
  interruptParagraph: string[][];
  tokenizeBlock(text: string, at: Point): Prose[];
  tokenizeInline(text: string, at: Point): Prose[];
  parse(this: Parser): Prose;
}

const NAME = /^(\s*)<(\/?)(\w+)/;
/** mdsvex would take these for the start of a block. */
const IN_A_SENTENCE = ['kbd', 'sub', 'sup', 'br'];

/** The Svelte expression that a text begins with, if its braces close. */
function expressionIn(text: string): string | undefined {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/(["'`])(?:\\.|[^\\\n])*?\1|[{}]/g)) {
    depth += Number(mark === '{') - Number(mark === '}');
    if (depth === 0) return text.slice(0, index + 1);
  }
}

/** A remark plug-in that reads our tags as nodes, and keeps Markdown out of Svelte's braces. */
export function tagSyntax(this: { Parser: { prototype: Parser } }, file: string): void {
  const parser = this.Parser.prototype;
  const known = new Map(Object.entries(resolvers()).filter(([name]) => /^[A-Z]/.test(name)));
  const anyOf = (isInline: boolean): string =>
    [...known].flatMap(([name, { inline = false }]) => (inline === isInline ? name : [])).join('|');
  const nextBlock = new RegExp(`\\n[ \\t]*<(${anyOf(false)})\\b`);
  const nextInline = new RegExp(`<(${anyOf(true)})\\b`);

  function tagAt(self: Parser, text: string, line: number): Prose & { whole: string } {
    const [, , closes, name] = NAME.exec(text)!;
    try {
      if (closes) throw new Error(`</${name}> closes nothing. Remove it.`);
      const { holds, inline } = known.get(name)!;
      const { whole, opening, attributes, inside } = readTag(text, name, known.get(name)!);
      const at = { line: line + opening.split('\n').length - 1, column: 1 };
      const read = (): Prose[] =>
        inline ? self.tokenizeInline(inside, at) : self.tokenizeBlock(dedent(inside), at);
      const held = holds === 'text' ? { text: inside } : { children: read() };
      return { type: 'tag', ...{ name, attributes, line, whole }, ...held };
    } catch (error) {
      throw placed(error, file, line);
    }
  }

  parser.blockTokenizers.tag = function (eat, text, silent) {
    const [, indent, , name] = NAME.exec(text) ?? [];
    if (!known.has(name) || known.get(name)!.inline || indent.includes('\n')) return false;
    if (silent) return true;
    const tag = tagAt(this, text.slice(indent.length), eat.now().line);
    return eat(indent + tag.whole)(tag);
  };

  const { html, svelteBlock } = parser.blockTokenizers;
  parser.blockTokenizers.svelteBlock = function (eat, text, silent) {
    // mdsvex would read past the end for the brace that closes it.
    return (
      /^\s*\{/.test(text) &&
      expressionIn(text.trimStart()) &&
      svelteBlock.call(this, eat, text, silent)
    );
  };
  parser.blockTokenizers.html = function (eat, text, silent) {
    const [, , , name] = NAME.exec(text) ?? [];
    if (known.has(name) || IN_A_SENTENCE.includes(name)) return false;
    if (silent || /^\s*<(script|style|!--)/.test(text)) return html.call(this, eat, text, silent);
    // An author's own markup may hold our tags.
    const node = html.call(this, eat, text.split(nextBlock)[0]) as Prose | undefined;
    if (!node || !nextInline.test(node.value!)) return node;
    const children: Prose[] = [];
    let [rest, line] = [node.value!, node.position!.start.line];
    while (rest) {
      const at = rest.search(nextInline);
      const tag = at === 0 ? tagAt(this, rest, line) : null;
      const value = tag?.whole ?? rest.slice(0, at < 0 ? undefined : at);
      children.push(tag ?? { type: 'html', value, position: { start: { line } } });
      [rest, line] = [rest.slice(value.length), line + value.split('\n').length - 1];
    }
    return Object.assign(node, { type: 'markup', value: undefined, children });
  };

  const inline: Tokenizer = function (eat, text) {
    const { line } = eat.now();
    if (text.startsWith('\\<')) return eat('\\<')({ type: 'text', value: '<' });
    if (text.startsWith('{')) {
      const value = expressionIn(text);
      if (value) return eat(value)({ type: 'html', value });
      throw new Mistake(file, line, 'A bare { cannot go in prose. Use backticks, or write \\{.');
    }
    const [, indent, closes, name] = NAME.exec(text) ?? [];
    if (indent || !known.has(name)) return false;
    if (!known.get(name)!.inline && !closes) {
      throw new Mistake(file, line, `Begin <${name}> on a line of its own.`);
    }
    const tag = tagAt(this, text, line);
    return eat(tag.whole)(tag);
  };
  const locator = (text: string, from: number): number => text.indexOf('{', from);
  parser.inlineTokenizers.tag = Object.assign(inline, { locator });

  parser.blockMethods.splice(parser.blockMethods.indexOf('newline') + 1, 0, 'tag');
  parser.inlineMethods.unshift('tag');
  parser.interruptParagraph.push(['tag'], ['svelteBlock']);

  // Before mdsvex's own escaping, which cannot tell `&lt;` in code from `<`.
  const { parse } = parser;
  parser.parse = function () {
    return tidyTree(parse.call(this), file, `${this.file}`.split('\n'));
  };
}
