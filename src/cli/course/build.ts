import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build } from 'vite';
import { InputError, quote } from '#lib/text/input-error.ts';
import { RELEASE_FILE } from '#lib/site/offline/release.ts';
import { enterWorkspace } from './workspace.ts';

/** A build empties its folder first. */
function refuseOthersWork(folder: string): void {
  if (!existsSync(folder) || existsSync(join(folder, RELEASE_FILE))) return;
  if (statSync(folder).isDirectory() && readdirSync(folder).length === 0) return;
  const remedy = 'Empty it, or name another with --out.';
  throw new InputError(`${quote(folder)} holds something other than a built site. ${remedy}`);
}

export async function buildCourse(folder: string, { out }: { out?: string }): Promise<void> {
  const site = resolve(out ?? join(folder, 'build'));
  enterWorkspace(folder);
  refuseOthersWork(site);
  process.env.FACEUP_OUT = site;
  console.log('Running the programs, proving the exercises and writing the site.');
  try {
    await build({ logLevel: 'warn' });
    console.log(`The site is in ${site}. To see it, run: faceup serve ${JSON.stringify(site)}`);
  } catch (error) {
    // The bundler wraps an author's mistakes in its own words and stacks.
    const message = stripVTControlCharacters((error as Error).message);
    const mistakes = message.match(/\bcontent\S*:\d+: .*/g);
    console.error(mistakes ? [...new Set(mistakes)].join('\n') : message);
    process.exitCode = 1;
  }
}
