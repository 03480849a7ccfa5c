import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['firefox', 'firefox-esr', 'firefox.exe'];

/** `FIREFOX_PATH`, else a Firefox on PATH. Without one, it says so and ends the run. */
export function findFirefox() {
  const { FIREFOX_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = (FIREFOX_PATH ? [FIREFOX_PATH] : onPath).find((path) => existsSync(path));
  if (found) return found;
  console.error(
    FIREFOX_PATH
      ? `FIREFOX_PATH is "${FIREFOX_PATH}", but there is no such file.`
      : 'There is no Firefox on PATH. Install one, or give its path in FIREFOX_PATH.',
  );
  process.exit(1);
}
