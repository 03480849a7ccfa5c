import { readdirSync, readFileSync } from 'node:fs';

/** Small, awkward programs, each with what Node prints for it. */
export const PROGRAMS = ['programs', 'language'].flatMap((folder) => {
  const read = (name) => readFileSync(`tests/fixtures/${folder}/${name}`, 'utf8');
  const names = readdirSync(`tests/fixtures/${folder}`).filter((name) => /\.[jt]s$/.test(name));
  return names.map((name) => {
    return { name, files: { [name]: read(name) }, printed: read(`${name.slice(0, -3)}.out`) };
  });
});
