import { grouped } from '#lib/debugger/reading/grouped.ts';
import { lineOf, ownLines } from '#lib/debugger/reading/lines.ts';
import type { Program, Scope } from '#lib/trace/program.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { CannotAsk, type Listing, type Subject } from './question.ts';
import { codeAt, codeLines, codeOf, linesOfScope, range } from './source-text.ts';
import { isKnown, type Stretch } from './stretch.ts';

/** A function or a file of up to this many lines is shown whole. */
const WHOLE = 16;
/** Of a longer one, this many lines on either side of the running one. */
const AROUND = 5;
const MOST_LINES = 32;

export interface Place {
  readonly file: number;
  readonly line: number;
}

const placesIn = (file: number, lines: readonly number[]): Place[] =>
  lines.map((line) => ({ file, line }));

/** A method comes under the first line of its class. */
function withClass(program: Program, scope: Scope, lines: readonly number[]): Place[] {
  const head = codeLines(program.files[scope.file])
    .slice(0, scope.line)
    .findLastIndex((line) => /\bclass\s+([\w$]+)/.exec(line)?.[1] === scope.className);
  return placesIn(scope.file, head < 0 ? lines : [head + 1, ...lines]);
}

export function wholeFunction(program: Program, scope: Scope): Place[] {
  return withClass(program, scope, linesOfScope(program, scope));
}

function firstAfterImports(program: Program, file: number): number {
  const last = [...codeOf(program.files[file]).matchAll(/^import\b[^"]*"[^"]*";?\s*/gm)].at(-1);
  return last ? lineOf(program, file, last.index + last[0].length) : 1;
}

/** A frame's function; or, if that is long or only `reach` lines are wanted, where it stands. */
export function surroundings(program: Program, { scope, site }: Frame, reach?: number): Place[] {
  const first = scope.kind === 'module' ? firstAfterImports(program, scope.file) : scope.line;
  const all = linesOfScope(program, scope).filter((line) => line >= first);
  if (reach === undefined && all.length <= WHOLE) return withClass(program, scope, all);
  const last = lineOf(program, site.file, site.end);
  const near = range(site.line - (reach ?? AROUND), last + (reach ?? AROUND));
  const own = ownLines(program, scope);
  const isShown = (line: number): boolean =>
    scope.kind !== 'module' || own.has(line) || (line >= site.line && line <= last);
  const lines = near.filter((line) => all.includes(line) && isShown(line));
  return withClass(program, scope, scope.kind === 'module' ? lines : [scope.line, ...lines]);
}

/** A constructor that only fills its fields takes no step, but it still has to be read. */
function constructorsIn(subject: Subject, code: string): Scope[] {
  const made = code.match(/(?<=\bnew\s+)[\w$]+/g) ?? ([] as string[]);
  return subject.recording.program.scopes.filter(
    (scope) =>
      scope.name === 'constructor' && made.includes(scope.className) && !isKnown(subject, scope),
  );
}

/** The running function, and those that it calls on the way. */
export function placesOf(subject: Subject, step: number, { shown }: Stretch): Place[] {
  const { program, stack } = subject.recording;
  const frame = stack.frameAt(step);
  const called = [...shown, ...constructorsIn(subject, codeAt(program, frame.site))];
  return [...surroundings(program, frame), ...called.flatMap((one) => wholeFunction(program, one))];
}

/** One listing for each file, in the order that they first come. */
export function listingsOf({ recording, mayShow }: Subject, places: readonly Place[]): Listing[] {
  const { files } = recording.program;
  const listings = [...grouped(places, ({ file }) => file)].map(([file, some]) => {
    const texts = files[file].text.split('\n');
    const isWritten = (line: number): boolean => texts[line - 1].trim() !== '';
    const all = [...new Set(some.map(({ line }) => line))].sort((a, b) => a - b);
    return { file, lines: all.filter(isWritten) };
  });
  if (mayShow && listings.some(({ file }) => !mayShow(files[file].path))) {
    throw new CannotAsk('This line runs code that may not be shown.');
  }
  const count = listings.reduce((sum, { lines }) => sum + lines.length, 0);
  if (count <= MOST_LINES) return listings;
  throw new CannotAsk(
    `The learner would have to read ${count} lines, and ${MOST_LINES} is the most. Name what they know already in known="…".`,
  );
}
