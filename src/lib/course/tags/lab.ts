import { existsSync, readdirSync } from 'node:fs';
import { CONTENT } from '#lib/course/config.ts';
import { chapterFolders, isLeftOut } from '#lib/course/folders.ts';
import { choicesOf, readLab, readSettings } from '#lib/course/labs/read.ts';
import { noSuch } from '#lib/text/mistake.ts';
import { exerciseOf } from '#lib/notebook/labs/built-lab.ts';
import type { Resolver } from './resolver.ts';

/** The folders in a folder that hold a file of this name. */
function foldersWith(parent: string, file: string): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent).filter((name) => existsSync(`${parent}/${name}/${file}`));
}

export const Lab: Resolver = {
  required: ['name'],
  optional: ['settings'],
  async resolve(tag, lesson) {
    const { name } = tag.attributes;
    const labs = foldersWith(`${lesson.folder}/labs`, 'lab.ts');
    if (!labs.includes(name)) throw new Error(noSuch('lab', name, labs));
    const folder = `${lesson.folder}/labs/${name}`;
    const lab = await lesson.cached(['lab', folder], () => readLab(folder));

    const exercises = chapterFolders(CONTENT).flatMap(({ slug, folder }) =>
      foldersWith(`${folder}/exercises`, 'exercise.ts').map((name) => `${slug}/${name}`),
    );
    for (const { exercise } of choicesOf(lab)) {
      const id = exercise && exerciseOf(folder, exercise);
      if (!id || exercises.includes(id) || isLeftOut(id.split('/')[0])) continue;
      throw new Error(
        `The lab "${name}" offers the answer to an exercise "${exercise}", which the course ` +
          'does not have. Write that exercise, or change the choice in the lab.',
      );
    }
    const settings = readSettings(lab, tag.attributes.settings ?? '');
    const props = { title: lab.title, question: lab.question, settings };
    const loaders = { load: `/${folder}/lab.ts?lab` };
    return lesson.island(tag, '#lib/notebook/labs/LazyLab.svelte', props, { loaders, wide: true });
  },
};
