import * as fs from 'node:fs';
import { join } from 'node:path';

/** Makes `to` a copy of these files or folders, of which later ones win. What is the same is left alone. */
export function mirror(sources: readonly string[], to: string, spared?: string): void {
  const statOf = (path: string): fs.Stats | undefined =>
    fs.statSync(path, { throwIfNoEntry: false });
  const present = sources.filter(statOf);
  const [last, old] = [present.at(-1), statOf(to)];
  const isFolder = !!last && statOf(last)!.isDirectory();
  if (!last || old?.isDirectory() !== isFolder) fs.rmSync(to, { recursive: true, force: true });
  if (!last) return;
  if (!isFolder) {
    const bytes = fs.readFileSync(last);
    if (!statOf(to) || !bytes.equals(fs.readFileSync(to))) fs.writeFileSync(to, bytes);
    return;
  }
  fs.mkdirSync(to, { recursive: true });
  for (const name of new Set([...present, to].flatMap((folder) => fs.readdirSync(folder)))) {
    if (name !== spared)
      mirror(
        present.map((folder) => join(folder, name)),
        join(to, name),
      );
  }
}
