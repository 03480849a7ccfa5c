import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

/** Unpacks the package into a folder's `node_modules`, beside only what it depends on. Gives its command. */
export async function installPacked(folder) {
  const flags = ['--ignore-scripts', '--silent', '--pack-destination', folder];
  const { stdout } = await run('npm', ['pack', ...flags], { shell: process.platform === 'win32' });
  const home = join(folder, 'node_modules/faceup');
  fs.mkdirSync(home, { recursive: true });
  const tarball = join(folder, stdout.trim().split('\n').at(-1));
  await run('tar', ['-xzf', tarball, '-C', home, '--strip-components=1']);
  const { dependencies, bin } = JSON.parse(fs.readFileSync(join(home, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    fs.mkdirSync(dirname(link), { recursive: true });
    fs.symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  // Playwright forces colour, of which Node warns wherever NO_COLOR is set.
  const env = { ...process.env, FORCE_COLOR: undefined };
  return (...args) =>
    run(process.execPath, [join(home, bin.faceup), ...args], { cwd: folder, env }).then(
      (output) => ({ ...output, code: 0 }),
      ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
    );
}
