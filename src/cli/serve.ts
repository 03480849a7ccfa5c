import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError, quote } from '#lib/text/input-error.ts';
import { addAddress, LAST_PORT } from './address-options.ts';
import { PACKAGE } from './package.ts';
import { serveSite } from './site.ts';

const FIRST_PORT = 4173;
/** A link holds every move of its game. This is twice the longest that Chromium opens. */
const LONGEST_REQUEST = 4 * 2 ** 20;

export function addServe(program: Command): void {
  addAddress(program.command('serve', { isDefault: true }), FIRST_PORT)
    .description('serve a built site (the default command)')
    .argument('[FOLDER]', 'the site (default: the card course)')
    .action(serve);
}

async function serve(
  folder: string | undefined,
  { port, host }: { port?: number; host: string },
): Promise<void> {
  const site = folder === undefined ? join(PACKAGE, 'build') : resolve(folder);
  if (!existsSync(join(site, 'index.html'))) {
    const remedy =
      folder === undefined
        ? 'Run npm run build.'
        : 'Run faceup build, and name the folder that it wrote.';
    throw new InputError(`The course is not built: ${site} has no index.html. ${remedy}`);
  }
  const server = createServer({ maxHeaderSize: LONGEST_REQUEST }, serveSite(site));
  let tried = port ?? FIRST_PORT;
  while (!(await listen(server, tried, host))) {
    if (port !== undefined || tried === LAST_PORT) {
      throw new InputError(`Port ${tried} on ${host} is in use. Choose another with --port.`);
    }
    tried++;
  }
  const address = server.address() as AddressInfo;
  console.log(`Faceup is at http://${isIPv6(host) ? `[${host}]` : host}:${address.port}/`);
  if (
    folder === undefined &&
    existsSync('content/course.config.ts') &&
    resolve() !== resolve(PACKAGE)
  ) {
    console.log('That is the card course. For the one in this folder, run: faceup serve build');
  }
  console.log('Press Ctrl+C to stop.');
}

/** False if the port is in use. */
async function listen(server: Server, port: number, host: string): Promise<boolean> {
  try {
    await once(server.listen(port, host), 'listening');
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return false;
    const cause = code === 'EACCES' ? 'permission denied' : 'not an address of this computer';
    throw new InputError(`Cannot listen on ${quote(host)}, port ${port}: ${cause} (${code}).`);
  }
}
