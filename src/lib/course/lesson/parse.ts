import { Mistake, noSuch } from '#lib/course/mistake.ts';
import type { Node, Resolver, Tag } from '#lib/course/tags/resolver.ts';

export type Resolvers = Readonly<Record<string, Resolver>>;

export interface Link {
  readonly target: string;
  readonly line: number;
}

export interface Parsed {
  readonly nodes: readonly Node[];
  /** Every tag, in order. Headings are `heading` tags, and fenced blocks are `fence` tags. */
  readonly tags: readonly Tag[];
  readonly links: readonly Link[];
}

type OpenTag = Tag & { readonly children: Node[] };

const FENCE = /^([ \t]*)(`{3,})(.*)\n(?:([^]*?)\n)??[ \t]*\2[ \t]*$/my;
const HEADING = /^(#+) +(.*)$/my;
const COMMENT = /<!--[^]*?-->/y;
const ESCAPE = /\\[<{]/y;
const LINK = /\]\(([^)\s]*)|^\[[^\]\n]+\]: +(\S+)/my;
/** Inline code, an escape, an address, or the little HTML that Markdown has no mark for. */
const VERBATIM =
  /(`+)(?:[^\n]|\n(?!\s*\n))+?(?<!`)\1(?!`)|\\.|<https?:[^>\s]+>|<\/?(kbd|sub|sup)>|<br ?\/?>/y;
const OPENING = /<([A-Za-z]\w*)((?:\s+[\w-]+(?:="[^"]*"|='[^']*')?)*)\s*(\/?)>/y;
const CLOSING = /<\/(\w+)\s*>/y;
const ATTRIBUTE = /([\w-]+)(?:="([^"]*)"|='([^']*)')?/g;

/** Finds the tags in a lesson's Markdown, and checks each against its resolver's description. */
export function parse(file: string, text: string, resolvers: Resolvers): Parsed {
  return new Parser(file, text, resolvers).run();
}

class Parser {
  readonly #nodes: Node[] = [];
  readonly #tags: Tag[] = [];
  readonly #links: Link[] = [];
  readonly #open: OpenTag[] = [];
  #at = 0;
  #line = 1;

  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly resolvers: Resolvers,
  ) {}

  run(): Parsed {
    while (this.#at < this.text.length) this.#next();
    const unclosed = this.#open.at(-1);
    if (unclosed) throw this.#unclosed(unclosed);
    return { nodes: this.#nodes, tags: this.#tags, links: this.#links };
  }

  #next(): void {
    let match: RegExpExecArray | null;
    if ((match = this.#peek(FENCE))) this.#fence(match);
    else if (this.#peek(/^[ \t]*```/my)) throw this.#fail('Close this block with a line of ```.');
    else if ((match = this.#peek(HEADING))) this.#heading(match);
    else if ((match = this.#peek(COMMENT))) this.#skip(match[0]);
    else if ((match = this.#peek(ESCAPE))) this.#text(match[0], `&#${match[0].charCodeAt(1)};`);
    else if ((match = this.#peek(VERBATIM))) this.#text(match[0]);
    else if ((match = this.#peek(LINK))) this.#link(match);
    else if ((match = this.#peek(OPENING))) this.#opening(match);
    else if ((match = this.#peek(CLOSING))) this.#closing(match);
    else if (this.#peek(/<[A-Z]\w*\s+[\w-]+=/y)) {
      throw this.#fail('This tag cannot be read. Put each value in quotes, and end with > or />.');
    } else if ((match = this.#peek(/[<{]/y))) {
      throw this.#fail(`A bare ${match} cannot go in prose. Use backticks, or write \\${match}.`);
    } else this.#text(this.text[this.#at]);
  }

  #fence([whole, indent, , language, code = '']: RegExpExecArray): void {
    const text = code.replace(new RegExp(`^${indent}`, 'gm'), '');
    this.#add('fence', { language: language.trim() }, [text]);
    this.#skip(whole);
  }

  #heading([whole, marks, title]: RegExpExecArray): void {
    if (marks.length < 2 || marks.length > 3) {
      throw this.#fail('Begin a heading with ## or ###. The title comes from the front matter.');
    }
    const inner = parse(this.file, '\n'.repeat(this.#line - 1) + title, this.resolvers);
    const words = title.replace(/<\/?[A-Z][^>]*>|['’]/g, '').match(/[\p{L}\p{N}]+/gu) ?? [];
    const id = words.join('-').toLowerCase();
    this.#add('heading', { level: `${marks.length}`, id }, [...inner.nodes]);
    this.#links.push(...inner.links);
    this.#skip(whole);
  }

  #link([whole, inline, defined]: RegExpExecArray): void {
    this.#links.push({ target: inline ?? defined, line: this.#line });
    this.#text(whole);
  }

  #opening([whole, name, written, slash]: RegExpExecArray): void {
    const known = Object.keys(this.resolvers).filter((other) => /^[A-Z]/.test(other));
    if (!known.includes(name)) {
      throw this.#fail(`${noSuch('tag', name, known)} To show it as code, use backticks.`);
    }
    const { holds, inline } = this.resolvers[name];
    const tag = this.#add(name, this.#attributes(name, written), []);
    if (!inline && !this.#peek(/(?<=^[ \t]*)/my)) {
      throw this.#fail(`Begin <${name}> on a line of its own.`);
    }
    if (!holds && !slash) throw this.#fail(`<${name}> holds nothing, so end it with />.`);
    if (holds && slash) throw this.#fail(`Put something between <${name}> and </${name}>.`);
    this.#skip(whole);
    if (holds === 'markdown') this.#open.push(tag);
    if (holds !== 'text') return;
    const [held, text] = this.#peek(new RegExp(`([^]*?)</${name}>`, 'y')) ?? [];
    if (!held) throw this.#unclosed(tag);
    tag.children.push(text!);
    this.#skip(held);
  }

  #attributes(tag: string, written: string): Record<string, string> {
    const { required = [], optional = [] } = this.resolvers[tag];
    const known = [...required, ...optional];
    const attributes: Record<string, string> = {};
    for (const [, name, double, single] of written.matchAll(ATTRIBUTE)) {
      if (!known.includes(name)) throw this.#fail(noSuch(`<${tag}> attribute`, name, known));
      if (name in attributes) throw this.#fail(`"${name}" is given twice. Remove one.`);
      attributes[name] = double ?? single ?? '';
    }
    const missing = required.find((name) => !attributes[name]);
    if (missing) throw this.#fail(`<${tag}> needs ${missing}="…".`);
    return attributes;
  }

  #closing([whole, name]: RegExpExecArray): void {
    const tag = this.#open.pop();
    if (!tag) throw this.#fail(`</${name}> closes nothing. Remove it.`);
    if (tag.name !== name) throw this.#unclosed(tag);
    this.#skip(whole);
  }

  #add(name: string, attributes: Tag['attributes'], children: Node[]): OpenTag {
    const tag = { name, attributes, children, parent: this.#open.at(-1) ?? null, line: this.#line };
    this.#tags.push(tag);
    this.#siblings().push(tag);
    return tag;
  }

  #text(written: string, meant = written): void {
    const siblings = this.#siblings();
    siblings.push(typeof siblings.at(-1) === 'string' ? siblings.pop() + meant : meant);
    this.#skip(written);
  }

  #siblings(): Node[] {
    return this.#open.at(-1)?.children ?? this.#nodes;
  }

  #peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.text);
  }

  #skip(written: string): void {
    this.#at += written.length;
    this.#line += written.split('\n').length - 1;
  }

  #unclosed({ name, line }: Tag): Mistake {
    return new Mistake(this.file, line, `Close this <${name}> with </${name}>.`);
  }

  #fail(remedy: string): Mistake {
    return new Mistake(this.file, this.#line, remedy);
  }
}
