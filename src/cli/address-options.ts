import type { Command } from 'commander';
import { InputError, quote } from '#lib/text/input-error.ts';
import { wholeNumber } from './options.ts';

export const LAST_PORT = 65_535;

/** Gives a server's command `--port` and `--host`. */
export function addAddress(command: Command, firstPort: number): Command {
  return command
    .option(
      '--port <N>',
      `the port (default: the first free one from ${firstPort})`,
      wholeNumber('--port', 0, LAST_PORT),
    )
    .option('--host <H>', 'the address to listen on', parseHost, '127.0.0.1');
}

function parseHost(text: string): string {
  const host = text.trim().replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty host to mean every address.
  if (host === '') throw new InputError(`--host takes a name or an address, not ${quote(text)}.`);
  return host;
}
