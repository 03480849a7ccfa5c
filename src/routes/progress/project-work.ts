import projects from 'virtual:course/projects';
import { soundDraft } from '#lib/debugger/editing/drafts.ts';
import { diagramOf } from '#lib/notebook/projects/on-page.ts';
import { givenIn } from '#lib/notebook/projects/project.ts';
import { readNotes } from '#lib/notebook/projects/saved.ts';
import type { ProjectWork } from '#lib/progress/hand-in.ts';
import type { Work } from '#lib/progress/work.ts';

/** A saved project as a hand-in holds it. Its diagram is drawn now, so it matches the files. */
export async function projectWork({ id, value }: Work): Promise<ProjectWork> {
  const { revision, before, writing } = readNotes(value);
  const files = soundDraft(value)?.files ?? {};
  const { words } = await diagramOf(files, givenIn((await projects.get(id)?.()) ?? { files: {} }));
  return { project: id, revision, files, before, writing, diagram: [...words] };
}
