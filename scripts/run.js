import { spawnSync } from 'node:child_process';

/** Runs a fixed command line, and ends this process if it fails. */
export function run(command, env = process.env) {
  // Standard output stays clean for whoever called us, such as `npm pack --json`.
  const { status } = spawnSync(command, { shell: true, stdio: ['inherit', 2, 2], env });
  if (status === 0) return;
  console.error(`Set-up stopped, because this failed: ${command}`);
  process.exit(status ?? 1);
}
