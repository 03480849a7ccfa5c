import { noSuch } from '#lib/text/mistake.ts';
import { namedValues } from '#lib/course/runs/run.ts';
import type { Resolver } from '#lib/course/tags/resolver.ts';

/** One of our tags, as it stands in a text. Values are taken as written, braces and all. */
export interface WrittenTag {
  /** From its `<` to the end of its closing tag. */
  readonly whole: string;
  readonly opening: string;
  readonly attributes: Record<string, string>;
  readonly inside: string;
}

const OPENING = /^<\w+((?:\s+[\w-]+(?:="[^"]*"|='[^']*')?)*)\s*(\/?)>/;
const ATTRIBUTE = /([\w-]+)(?:="([^"]*)"|='([^']*)')?/g;
/** Code and comments, in which a tag is only text. */
const QUOTED = /(?<!\\)(`+)[^]*?(?<!`)\1(?!`)|<!--[^]*?-->|\\</;

/** Reads the tag that a text begins with. Throws an `Error` that says the remedy. */
export function readTag(text: string, name: string, resolver: Resolver): WrittenTag {
  const [opening, written, slash] = OPENING.exec(text) ?? [];
  if (!opening) {
    throw new Error('This tag cannot be read. Put each value in quotes, and end with > or />.');
  }
  const attributes = readAttributes(name, written, resolver);
  const { holds } = resolver;
  if (!holds && !slash) throw new Error(`<${name}> holds nothing, so end it with />.`);
  if (holds && slash) throw new Error(`Put something between <${name}> and </${name}>.`);
  if (!holds) return { whole: opening, opening, attributes, inside: '' };

  const rest = text.slice(opening.length);
  const marks = `</${name}\\s*>${holds === 'text' ? '' : `|<${name}\\b|${QUOTED.source}`}`;
  let depth = 1;
  for (const { 0: mark, index } of rest.matchAll(new RegExp(marks, 'g'))) {
    if (mark === `<${name}`) depth++;
    if (!mark.startsWith('</') || --depth > 0) continue;
    const inside = rest.slice(0, index);
    return { whole: opening + inside + mark, opening, attributes, inside };
  }
  throw new Error(`Close this <${name}> with </${name}>.`);
}

function readAttributes(tag: string, written: string, resolver: Resolver): Record<string, string> {
  const { required = [], optional = [] } = resolver;
  const known = [...required, ...optional, ...(optional.includes('values') ? namedValues() : [])];
  const attributes: Record<string, string> = {};
  for (const [, name, double, single] of written.matchAll(ATTRIBUTE)) {
    if (!known.includes(name)) throw new Error(noSuch(`<${tag}> attribute`, name, known));
    if (name in attributes) throw new Error(`"${name}" is given twice. Remove one.`);
    attributes[name] = double ?? single ?? '';
  }
  const missing = required.find((name) => !attributes[name]);
  if (missing) throw new Error(`<${tag}> needs ${missing}="…".`);
  return attributes;
}
