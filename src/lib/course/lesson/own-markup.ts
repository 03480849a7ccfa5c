// What an author writes in Svelte itself: scripts, elements, components and expressions.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix, resolve } from 'node:path';
import { compile, type CompileError } from 'svelte/compiler';
import { Mistake, noSuch } from '#lib/text/mistake.ts';
import { resolvers } from '#lib/course/tags/index.ts';

const MARK = /(?:<!--|\/\*)line (\d+)(?:-->|\*\/)/g;
const COMMENT = /<!--[^]*?-->/g;
/** Wherever a page can give something a name. */
const DECLARING =
  /^---\n[^]*?\n---|<script[^]*?<\/script>|\{(#|:|@const|const |let )[^\n]*|let:\S+/g;

/** The markup with its line noted, for `checkSvelte`. Svelte drops comments. */
export function marked(markup: string, line: number): string {
  if (!/^\s*<(script|style)\b/.test(markup)) return `<!--line ${line}-->${markup}`;
  // mdsvex adds the front matter only to a module script in the older spelling.
  const older = markup.trimStart().replace(/^(<script[^>]*\s)module\b/, '$1context="module"');
  return older.replace('>', `>/*line ${line}*/`);
}

function faultOfImport(name: string, file: string): string | null {
  if (/^\..*\.\w+$/.test(name)) {
    const path = posix.join(file, '..', name);
    const exists = [path, path.replace(/js$/, 'ts')].some((one) => existsSync(one));
    return exists ? null : `There is no file "${name}". Write it, or mend its name.`;
  }
  const [, bare] = /^(?!faceup\/)((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/|$)/.exec(name) ?? [];
  const folders = (bare && createRequire(resolve(file)).resolve.paths(bare)) || null;
  if (!folders || folders.some((folder) => existsSync(`${folder}/${bare}`))) return null;
  return `The package "${bare}" is not installed. Run: npm install ${bare}`;
}

/** Svelte finds these only as the page is drawn, and then knows no line. */
export function checkNames(markup: string, file: string, line: number, page: string): void {
  const fail = (at: number, remedy: string): Mistake =>
    new Mistake(file, line + markup.slice(0, at).split('\n').length - 1, remedy);
  if (/^\s*<(script|style)\b/.test(markup)) {
    for (const { 1: name, index } of markup.matchAll(/\b(?:from|import) ['"]([^'"?]+)/g)) {
      const remedy = faultOfImport(name, file);
      if (remedy) throw fail(index, remedy);
    }
    return;
  }
  const declared = new Set(
    page
      .match(DECLARING)
      ?.join(' ')
      .match(/[\w$]+/g),
  );
  const code = markup.replace(COMMENT, (comment) => comment.replace(/./g, ' '));
  for (const { 1: name, index } of code.matchAll(/<([A-Z]\w*)/g)) {
    const known = Object.keys(resolvers()).filter((other) => /^[A-Z]/.test(other));
    if (known.includes(name)) throw fail(index, `Begin <${name}> on a line of its own.`);
    if (declared.has(name)) continue;
    const remedy = 'Import a component of your own in <script>. To show it as code, use backticks.';
    throw fail(index, `${noSuch('tag', name, known)} ${remedy}`);
  }
  if (/^\{(?![#:/@]|const |let )[^()[\]{}'"`]*,/.test(code)) {
    throw fail(0, 'Svelte would show only what follows the last comma. For a set, write \\{.');
  }
  const [, name] =
    /^\{\s*(?!const |let |new |typeof |metadata\b)([A-Za-z_][\w$]*)/.exec(code) ?? [];
  if (!name || declared.has(name) || name in globalThis) return;
  throw fail(0, `Nothing is called "${name}". Declare it in <script>, or write \\{ for a brace.`);
}

/** Svelte only warns of these, but each leaves words out of the page: `Array<number>`, `<debugger />`. */
const LOSSES = ['element_implicitly_closed', 'element_invalid_self_closing_tag'];

function firstFault(
  component: string,
  filename: string,
): Pick<CompileError, 'message' | 'position'> | undefined {
  try {
    const { warnings } = compile(component, { filename, generate: false });
    const loss = warnings.find(({ code }) => LOSSES.includes(code));
    const [element] = /<[\w-]+/.exec(component.slice(loss?.position?.[0])) ?? [];
    return (
      loss && { ...loss, message: `${element}> is read as HTML, and is not closed as HTML must be` }
    );
  } catch (error) {
    return error as CompileError;
  }
}

/** Compiles a page that holds an author's own markup, to tell its first fault by the lesson's line. */
export function checkSvelte(component: string, file: string): void {
  const marks = [...component.matchAll(MARK)];
  const fault = marks.length > 0 && firstFault(component, file);
  if (!fault) return;
  const { message, position: [at] = [0] } = fault;
  const mark = marks.findLast(({ index }) => index <= at) ?? marks[0];
  const own = component.slice(mark.index, at).split(/<\/(?:p|script)>|\n\n<[hp]/);
  const line = Number(mark[1]) + (own.length > 1 ? 0 : own[0].split('\n').length - 1);
  const remedy = 'Mend it or, to show it as code, put it in backticks.';
  throw new Mistake(file, line, `${message.split('\n')[0]}. ${remedy}`);
}
