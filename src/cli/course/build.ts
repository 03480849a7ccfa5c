import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build } from 'vite';
import { copiesOfWithheld } from '#lib/course/assignments/copies.ts';
import { earlierFiles, replaceSite } from './site-folder.ts';
import { enterWorkspace } from './workspace.ts';

/** SvelteKit empties the folder that it writes to, so that is never the author's. */
const BUILT = '.svelte-kit/site';

/** The bundler wraps an author's mistakes in its own words and stacks. */
function giveUp(error: Error): never {
  const message = stripVTControlCharacters(error.message).replace(/\S*\/\.faceup\//g, '');
  const mistakes = message.match(/\bcontent\S*:\d+:(\d+)? .*/g);
  console.error(mistakes ? [...new Set(mistakes)].join('\n') : message);
  process.exit(1);
}

export async function buildCourse(
  folder: string,
  { out, teachers }: { out?: string; teachers?: boolean },
): Promise<void> {
  const site = resolve(out ?? join(folder, 'build'));
  enterWorkspace(folder, teachers);
  // A folder that will be refused is refused before the wait.
  earlierFiles(site);
  process.env.FACEUP_OUT = BUILT;
  const { log } = console;
  log('Running the programs, proving the exercises and writing the site.');
  // SvelteKit would announce its own folder and commands.
  console.log = () => {};
  // A page that cannot be drawn fails in a thread of SvelteKit's, and rejects nothing.
  process.once('uncaughtException', giveUp);
  await build({ logLevel: 'warn' }).catch(giveUp);
  replaceSite(BUILT, site);
  log(`The site is written. To see it, run: faceup serve ${JSON.stringify(site)}`);
  if (!teachers) return copiesOfWithheld().forEach((warning) => console.error(warning));
  log('Do not publish it: it holds the private tests and the withheld solutions.');
  if (!out)
    log(
      'It lies where the students’ site goes, so build that again before you publish. To keep them apart, add --out teachers.',
    );
}
