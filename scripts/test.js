// Runs every check. Those that keep only one core busy run side by side.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureDependencies } from './dependencies.js';

/** Runs the package's scripts in order, and gives the name of the first to fail, or null. */
async function runInTurn(names) {
  for (const name of names) {
    const [status] = await once(
      spawn(`npm run ${name}`, { shell: true, stdio: 'inherit' }),
      'exit',
    );
    if (status !== 0) return name;
  }
  return null;
}

const STAGES = [
  [
    ['prepare', 'check'],
    ['set-up:browser', 'lint'],
  ],
  [['test:unit', 'test:browser']],
];

ensureDependencies();
for (const lanes of STAGES) {
  const failed = (await Promise.all(lanes.map(runInTurn))).filter(Boolean);
  for (const name of failed) console.error(`Failed: npm run ${name}`);
  if (failed.length > 0) process.exit(1);
}
