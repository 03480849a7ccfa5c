import type { Exhibit } from '#lib/debugger/exhibit.ts';
import type { Files, Prepared } from '#lib/editor/prepared.ts';
import type { Program } from '#lib/trace/program.ts';

export function filesOf({ files }: Program): Files {
  return Object.fromEntries(files.map(({ path, text }) => [path, text]));
}

/** An edited collection may keep its items in any way at all, so the table must ask it for them. */
function editedCollections({ files, scopes }: Program, edited: readonly string[]): string[] {
  const isWanted = files.map(
    ({ path, text }) => edited.includes(path) && text.includes('Symbol.iterator'),
  );
  return scopes.flatMap(({ file, className }) => (isWanted[file] && className ? [className] : []));
}

/** The original's set-up, request and chart, around new code. */
export function editedExhibit(original: Exhibit, prepared: Prepared): Exhibit {
  const before = filesOf(original.program);
  const edited = prepared.program.files.flatMap(({ path, text }) =>
    text === before[path] ? [] : path,
  );
  const collections = original.setup?.table ? editedCollections(prepared.program, edited) : [];
  const iterate = [...new Set([...(original.request?.iterate ?? []), ...collections])];
  const request = iterate.length > 0 ? { ...original.request, iterate } : original.request;
  return { ...original, ...prepared, request, edited };
}
