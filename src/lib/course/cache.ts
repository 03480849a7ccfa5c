import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';

const ROOT = 'node_modules/.cache/faceup';
/** A lesson's text is part of its own key. */
const HAS_NO_EFFECT = /\.(svx|css)$/;

const hash = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex');

function fingerprint(folders: readonly string[]): string {
  const files = folders
    .flatMap((folder) =>
      fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, `${name}`)),
    )
    .filter((file) => !HAS_NO_EFFECT.test(file))
    .filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile());
  const lines = ['package.json', ...files.sort()].map((file) => file + hash(fs.readFileSync(file)));
  return hash(lines.join('\n'));
}

export type Cache = <T>(key: unknown, compute: () => T | Promise<T>) => Promise<T>;

/** A cache of JSON on disk, good for the code in `folders` as it is now. Older ones are removed. */
export function openCache(folders: readonly string[], root = ROOT): Cache {
  const current = fingerprint(folders);
  fs.mkdirSync(root, { recursive: true });
  for (const old of fs.readdirSync(root)) {
    if (old !== current) fs.rmSync(join(root, old), { recursive: true, force: true });
  }
  return async (key, compute) => {
    const file = join(root, current, `${hash(JSON.stringify(key))}.json`);
    try {
      return JSON.parse(fs.readFileSync(file, 'utf8')).value;
    } catch {
      const value = await compute();
      fs.mkdirSync(join(root, current), { recursive: true });
      fs.writeFileSync(file, JSON.stringify({ value }));
      return value;
    }
  };
}
