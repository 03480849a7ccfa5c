import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const FOLDER = 'node_modules/.cache/faceup-exercises';

export function digest(content: unknown): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex');
}

/** What `make` gives, kept on disk for as long as `content` stays the same. */
export async function cached<Value>(content: unknown, make: () => Promise<Value>): Promise<Value> {
  const file = join(FOLDER, `${digest(content)}.json`);
  const kept = await readFile(file, 'utf8').catch(() => null);
  if (kept !== null) return JSON.parse(kept);
  const value = await make();
  // Renamed into place, so that a build running beside this one never reads half a file.
  const draft = `${file}.${crypto.randomUUID()}`;
  await mkdir(FOLDER, { recursive: true });
  await writeFile(draft, JSON.stringify(value));
  await rename(draft, file);
  return value;
}
