import { existsSync } from 'node:fs';
import { onPath } from '../../scripts/browser.js';

const NAMES = ['firefox', 'firefox-esr'];

/** `FIREFOX_PATH`, else a Firefox on PATH. Without one, it says so and ends the run. */
export function findFirefox() {
  const { FIREFOX_PATH } = process.env;
  const found = FIREFOX_PATH || NAMES.map(onPath).find(Boolean);
  if (found && existsSync(found)) return found;
  console.error(
    FIREFOX_PATH
      ? `FIREFOX_PATH is "${FIREFOX_PATH}", but there is no such file.`
      : 'There is no Firefox on PATH. Install one, or give its path in FIREFOX_PATH.',
  );
  process.exit(1);
}
