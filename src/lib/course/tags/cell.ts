import { fromPlugins } from '#lib/course/config.ts';
import { textAt } from '#lib/course/find.ts';
import { dedent } from '#lib/course/lesson/dedent.ts';
import { Mistake } from '#lib/text/mistake.ts';
import { compileWith } from '#lib/course/runs/evaluate.ts';
import { highlight } from '#lib/editor/highlight.ts';
import type { CellData } from '#lib/notebook/cells/cell.ts';
import { runCell } from '#lib/notebook/cells/run.ts';
import { checkoutSandbox } from '#lib/sandbox/disk.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { type Lesson, type Resolver, type Tag, textOf } from './resolver.ts';

export const Cell: Resolver = {
  required: ['name'],
  optional: ['title', 'throws'],
  holds: 'text',
  work: ({ attributes: { title } }) => (title ? { kind: 'cell', title } : null),
  async resolve(tag, lesson) {
    const cells = lesson.tags.filter(({ name, line }) => name === tag.name && line <= tag.line);
    const sources = cells.map((cell) => sourceOf(cell, lesson));
    const own = sources.at(-1)!;
    const blankLines = /^\s*/.exec(textOf(tag))![0].split('\n').length - 1;
    const fail = (line: number | null, remedy: string): Mistake =>
      new Mistake(
        `${lesson.folder}/index.svx`,
        line ? tag.line + blankLines + line - 1 : tag.line,
        remedy,
      );
    const built = await lesson
      .cached(['cell', sources, fromPlugins('prelude')], () => buildCell(sources))
      .catch((error) => {
        const isHere = error instanceof CompileError && error.place?.file === own.path;
        throw isHere ? fail(error.place!.line, error.message) : error;
      });
    const { problem, line } = built.first;
    if (problem && !('throws' in tag.attributes)) {
      throw fail(line, `${problem} Mend the cell, or add "throws" if that is its point.`);
    }
    if (!problem && 'throws' in tag.attributes)
      throw new Error('Nothing is thrown. Remove "throws".');
    const cell: CellData = { ...own, ...built, earlier: sources.slice(0, -1) };
    return lesson.island(tag, '#lib/notebook/cells/Cell.svelte', {
      cell,
      title: tag.attributes.title,
    });
  },
};

function sourceOf(tag: Tag, { slug, folder }: Lesson): CellData['earlier'][number] {
  const { name } = tag.attributes;
  return {
    id: `${slug}/${name}`,
    path: `${folder}/${name}.ts`,
    code: dedent(textOf(tag)).replace(/^\s*\n|\s+$/g, ''),
  };
}

async function buildCell(
  sources: CellData['earlier'],
): Promise<Pick<CellData, 'colouring' | 'first' | 'support'>> {
  const files = Object.fromEntries(sources.map(({ path, code }) => [path, code]));
  const { path, code } = sources.at(-1)!;
  const imported = compileWith(path, files).modules.map((module) => module.path);
  const local = imported.filter((other) => !other.startsWith('#') && !(other in files));
  return {
    colouring: highlight(code),
    first: await runCell(path, files, {
      sandbox: await checkoutSandbox(),
      compile: compileWith,
      preludes: fromPlugins('prelude'),
    }),
    support: Object.fromEntries(local.map((other) => [other, textAt(other)])),
  };
}
