import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build } from 'vite';
import { earlierFiles, replaceSite } from './site-folder.ts';
import { enterWorkspace } from './workspace.ts';

/** SvelteKit empties the folder that it writes to, so that is never the author's. */
const BUILT = '.svelte-kit/site';

export async function buildCourse(folder: string, { out }: { out?: string }): Promise<void> {
  const site = resolve(out ?? join(folder, 'build'));
  enterWorkspace(folder);
  // A folder that will be refused is refused before the wait.
  earlierFiles(site);
  process.env.FACEUP_OUT = BUILT;
  const { log } = console;
  log('Running the programs, proving the exercises and writing the site.');
  // SvelteKit would announce its own folder and commands.
  console.log = () => {};
  try {
    await build({ logLevel: 'warn' });
  } catch (error) {
    // The bundler wraps an author's mistakes in its own words and stacks.
    const message = stripVTControlCharacters((error as Error).message).replace(
      /\S*\/\.faceup\//g,
      '',
    );
    const mistakes = message.match(/\bcontent\S*:\d+:(\d+)? .*/g);
    console.error(mistakes ? [...new Set(mistakes)].join('\n') : message);
    process.exitCode = 1;
    return;
  }
  replaceSite(BUILT, site);
  log(`The site is written. To see it, run: faceup serve ${JSON.stringify(site)}`);
}
