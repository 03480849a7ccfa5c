import type { Exhibit } from '#lib/debugger/exhibit.ts';
import type { Files, Prepared } from '#lib/editor/prepared.ts';
import type { Program } from '#lib/trace/program.ts';

export function filesOf({ files }: Program): Files {
  return Object.fromEntries(files.map(({ path, text }) => [path, text]));
}

/** An edited pile may keep its cards in any way at all, so the table must ask it for them. */
function editedCollections({ files, scopes }: Program, original: Files): string[] {
  const isWanted = files.map(
    ({ path, text }) => text !== original[path] && text.includes('Symbol.iterator'),
  );
  return scopes.flatMap(({ file, className }) => (isWanted[file] && className ? [className] : []));
}

/** The original's set-up, request and chart, around new code. */
export function editedExhibit(original: Exhibit, prepared: Prepared): Exhibit {
  const edited = original.setup?.table
    ? editedCollections(prepared.program, filesOf(original.program))
    : [];
  const iterate = [...new Set([...(original.request?.iterate ?? []), ...edited])];
  const request = iterate.length > 0 ? { ...original.request, iterate } : original.request;
  return { ...original, ...prepared, request };
}
