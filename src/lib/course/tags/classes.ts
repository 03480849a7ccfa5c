import { findFile, findProgram, textAt } from '#lib/course/find.ts';
import { compileWith } from '#lib/course/runs/evaluate.ts';
import { snippetHtml } from '#lib/course/snippets.ts';
import { type ClassOptions, layOutClasses } from '#lib/diagrams/classes/layout.ts';
import { readClasses } from '#lib/diagrams/classes/read.ts';
import { type Lesson, listOf, type Resolver, type Tag } from './resolver.ts';

const MEMBER_CHOICES = ['all', 'public', 'fields', 'none'] as const;

function filesOf({ attributes: { program, of } }: Tag, lesson: Lesson): Record<string, string> {
  if (!program && !of) throw new Error('<Classes> needs program="…" or of="…".');
  const imported = program ? compileWith(findProgram(program, lesson)).files : [];
  const named = listOf(of).map((name) => findFile(name, lesson));
  const paths = [...imported.map(({ path }) => path), ...named];
  return Object.fromEntries(paths.map((path) => [path, textAt(path)]));
}

function optionsOf({ attributes: { only, members = 'all' } }: Tag): ClassOptions {
  return {
    only: only ? listOf(only) : undefined,
    members: MEMBER_CHOICES.find((choice) => choice === members) ?? listOf(members),
  };
}

export const Classes: Resolver = {
  optional: ['program', 'of', 'only', 'members', 'title'],
  async resolve(tag, lesson) {
    const { layout, slots } = await lesson.cached(['classes', tag.attributes], () => {
      const layout = layOutClasses(readClasses(filesOf(tag, lesson)), optionsOf(tag));
      if (layout.boxes.length === 0) throw new Error('There is no class here. Remove the tag.');
      const sources = layout.boxes.map(({ source, name }) =>
        source ? snippetHtml(source.file, [name]) : '',
      );
      return { layout, slots: sources };
    });
    const props = { layout, title: tag.attributes.title };
    return lesson.island(tag, '#lib/notebook/prose/ClassFigure.svelte', props, {
      slots,
      wide: true,
    });
  },
};
