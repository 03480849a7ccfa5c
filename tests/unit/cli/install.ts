import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'rolldown';
import { afterAll, beforeAll } from 'vitest';
import config from '../../../rolldown.config.ts';

/** Bundles the command into a folder of its own, for the tests of one file. */
export function install() {
  const folder = mkdtempSync(join(tmpdir(), 'faceup-'));
  beforeAll(async () => {
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    for (const name of ['node_modules', 'src'])
      symlinkSync(resolve(name), join(folder, name), 'junction');
    await build({ ...config, output: { ...config.output, dir: join(folder, 'dist') } });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const start = (...args) => spawn(process.execPath, [join(folder, 'dist/faceup.js'), ...args]);
  async function faceup(...args) {
    const child = start(...args);
    const streams = [text(child.stdout), text(child.stderr)];
    const [[status], stdout, stderr] = await Promise.all([once(child, 'close'), ...streams]);
    return { status, stdout, stderr };
  }
  return { folder, start, faceup };
}
