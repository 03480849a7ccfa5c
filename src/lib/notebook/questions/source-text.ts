import { lineOf } from '#lib/debugger/reading/lines.ts';
import { NONE } from '#lib/trace/format.ts';
import type { Program, ProgramFile, Scope, Site } from '#lib/trace/program.ts';
import { remembered } from '#lib/trace/query/remembered.ts';

export const NAME = String.raw`#?[\p{ID_Start}$_][\p{ID_Continue}$]*`;
/** `hands[i].top`, with no call in it. */
export const PATH = String.raw`${NAME}(?:!?\??\.${NAME}|!?\[[^[\]()]*\])*`;

const NOT_CODE =
  /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|\$\{[^}]*\}|[^`\\])*`/g;

export const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `u${flags}`);

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** A file with its comments and the words of its strings blanked. Every offset stays as it was. */
export const codeOf = remembered(({ text }: ProgramFile) =>
  text.replace(NOT_CODE, (found) => {
    if (found.startsWith('/')) return blank(found);
    if (!found.startsWith('`')) return `"${blank(found.slice(1, -1))}"`;
    return found.replace(/\$\{([^}]*)\}|[^\n]/g, (_, inner) => (inner ? ` (${inner})` : ' '));
  }),
);

export const codeLines = remembered((file: ProgramFile) => codeOf(file).split('\n'));

export function codeAt({ files }: Program, { file, start, end }: Site): string {
  return codeOf(files[file]).slice(start, end);
}

export function namesIn(code: string): string[] {
  return code.match(pattern(NAME, 'g')) ?? [];
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

function isWithin({ scopes }: Program, inner: number, outer: Scope): boolean {
  for (let at = inner; at !== NONE; at = scopes[at].parent) if (scopes[at] === outer) return true;
  return false;
}

const extents = remembered((program: Program) =>
  remembered((scope: Scope) => {
    const lines = codeLines(program.files[scope.file]);
    if (scope.kind !== 'function') return range(1, lines.length);
    const ends = program.sites
      .filter((site) => isWithin(program, site.scope, scope))
      .map(({ file, through }) => lineOf(program, file, through));
    const isOpen = (last: number): boolean => {
      const code = lines.slice(scope.line - 1, last).join('');
      return code.split(/[({[]/).length > code.split(/[)}\]]/).length;
    };
    let last = Math.max(scope.line, ...ends);
    while (last < lines.length && isOpen(last)) last++;
    return range(scope.line, last);
  }),
);

/** The lines of a function from its head to its closing brace, or all of a module's. */
export function linesOfScope(program: Program, scope: Scope): number[] {
  return extents(program)(scope);
}

export function codeOfScope(program: Program, scope: Scope): string {
  const lines = codeLines(program.files[scope.file]);
  return linesOfScope(program, scope)
    .map((line) => lines[line - 1])
    .join('\n');
}

/** What stands to the right of a statement's `=` or `return`. Empty if it has neither. */
export function expressionOf(program: Program, site: Site): string {
  const code = codeAt(program, site);
  const head = site.kind === 'arrow' ? [''] : /^return\b|^[^=(]*?=(?![=>])/.exec(code);
  const { text } = program.files[site.file];
  const rest = head ? text.slice(site.start + head[0].length, site.end) : '';
  return rest.trim().replace(/;$/, '');
}
