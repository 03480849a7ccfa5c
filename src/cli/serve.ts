import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError, quote } from '#lib/random/input-error.ts';
import { wholeNumber } from './options.ts';
import { serveSite } from './site.ts';

// Relative to the bundle in dist/.
const SITE = fileURLToPath(new URL('../build/', import.meta.url));
const FIRST_PORT = 4173;
const LAST_PORT = 65_535;
/** A link holds every move of its game. This is twice the longest that Chromium opens. */
const LONGEST_REQUEST = 4 * 2 ** 20;

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the course (the default command)')
    .option(
      '--port <N>',
      `the port (default: the first free one from ${FIRST_PORT})`,
      wholeNumber('--port', 0, LAST_PORT),
    )
    .option('--host <H>', 'the address to listen on', parseHost, '127.0.0.1')
    .action(serve);
}

function parseHost(text: string): string {
  const host = text.trim().replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty host to mean every address.
  if (host === '') throw new InputError(`--host takes a name or an address, not ${quote(text)}.`);
  return host;
}

async function serve({ port, host }: { port?: number; host: string }): Promise<void> {
  if (!existsSync(join(SITE, 'index.html'))) {
    throw new InputError(`The course is not built: ${SITE} has no index.html. Run npm run build.`);
  }
  const server = createServer({ maxHeaderSize: LONGEST_REQUEST }, serveSite(SITE));
  let tried = port ?? FIRST_PORT;
  while (!(await listen(server, tried, host))) {
    if (port !== undefined || tried === LAST_PORT) {
      throw new InputError(`Port ${tried} on ${host} is in use. Choose another with --port.`);
    }
    tried++;
  }
  const address = server.address() as AddressInfo;
  console.log(`Faceup is at http://${isIPv6(host) ? `[${host}]` : host}:${address.port}/`);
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
