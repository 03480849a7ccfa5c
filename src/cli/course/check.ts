import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { copiesOfWithheld } from '#lib/course/assignments/copies.ts';
import { faultsOfCourse } from '#lib/course/check.ts';
import { foldersCalled, reportMutants } from '#lib/course/exercises/try-mutants.ts';
import { LENT } from '#lib/course/folders.ts';
import { counted } from '#lib/text/phrases.ts';
import { enterWorkspace } from './workspace.ts';

const TSCONFIG = '.svelte-kit/tsconfig.course.json';

function runPackage(script: string, ...args: string[]): string {
  const options = { encoding: 'utf8', maxBuffer: Infinity } as const;
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [`node_modules/${script}`, ...args],
    options,
  );
  if (status !== 0 && !stdout) throw new Error(stderr);
  return stdout;
}

function typeFaults(): string[] {
  runPackage('@sveltejs/kit/svelte-kit.js', 'sync');
  const include = ['*.d.ts', '../src/*.d.ts', '../content/**/*.ts', '../content/**/*.svelte'];
  const config = { extends: '../tsconfig.json', include, exclude: [`../content/${LENT}`] };
  writeFileSync(TSCONFIG, JSON.stringify(config));
  const flags = ['--tsconfig', TSCONFIG, '--output', 'machine', '--threshold', 'error'];
  const report = runPackage('svelte-check/bin/svelte-check', ...flags);
  if (!report.includes(' COMPLETED ')) throw new Error(report);
  return [...report.matchAll(/^\d+ ERROR (".*?") (\d+):\d+ (".*")$/gm)].map(
    ([, file, line, message]) => `${JSON.parse(file)}:${line}: ${JSON.parse(message)}`,
  );
}

async function checkMutants(names: readonly string[]): Promise<void> {
  if (!(await reportMutants(foldersCalled(names), console.log))) process.exitCode = 1;
}

export async function checkCourse(
  folder: string,
  { mutants }: { mutants?: string[] | true },
): Promise<void> {
  enterWorkspace(folder);
  if (mutants) return checkMutants(mutants === true ? [] : mutants);
  let faults = 0;
  const tell = (fault: string): void => void (faults++, console.error(fault));
  console.log('Checking types.');
  typeFaults().forEach(tell);
  for await (const fault of faultsOfCourse(console.log)) tell(fault);
  if (faults === 0) for (const warning of copiesOfWithheld()) console.error(warning);
  console.log(faults === 0 ? 'All is well.' : `Found ${counted(faults, 'fault')}.`);
  if (faults > 0) process.exitCode = 1;
}
