import { exerciseForSite } from './assignments/editions.ts';
import { keepingSecrets, waitsFor } from './assignments/secrets.ts';
import { openCache } from './cache.ts';
import { CONTENT } from './config.ts';
import { auditExercise } from './exercises/audit.ts';
import { exerciseFolders } from './exercises/folder.ts';
import { chapterFolders, LENT } from './folders.ts';
import { LessonBuild } from './lesson/build.ts';
import { homePlace, MANIFEST } from './manifest.ts';
import { auditProject } from './projects/audit.ts';
import { projectFolders } from './projects/folder.ts';
import { Mistake } from '#lib/text/mistake.ts';

async function faultsOf(work: () => unknown): Promise<string[]> {
  try {
    await work();
    return [];
  } catch (error) {
    if (error instanceof Mistake) return [error.message];
    throw error;
  }
}

/** Each fault of the course's own lessons, exercises and projects, as `file:line: remedy`. */
export async function* faultsOfCourse(say: (progress: string) => void): AsyncGenerator<string> {
  say('Reading the course.');
  const unread = await faultsOf(async () => {
    for (const section of ['outline', 'glossary', 'examples', 'assignments', 'exercises'])
      await MANIFEST[section](async () => '');
  });
  if (unread.length > 0) return yield* unread;
  const cache = openCache(['src/lib']);
  const isOwn = (path: string): boolean => !path.startsWith(`${CONTENT}/${LENT}/`);
  for (const place of [...homePlace(), ...chapterFolders(CONTENT)]) {
    say(`Running the lesson ${place.slug}.`);
    const lesson = new LessonBuild(place, CONTENT, cache);
    yield* await faultsOf(() =>
      keepingSecrets(`${place.folder}/index.svx`, () => lesson.component()),
    );
  }
  for (const folder of exerciseFolders().filter(({ specPath }) => isOwn(specPath))) {
    say(`Proving the exercise ${folder.id}.`);
    yield* await faultsOf(async () => {
      await auditExercise(folder);
      if (!waitsFor(folder)) await exerciseForSite(folder);
    });
  }
  for (const folder of projectFolders().filter(({ specPath }) => isOwn(specPath))) {
    say(`Proving the project ${folder.id}.`);
    yield* await faultsOf(() => auditProject(folder));
  }
}
