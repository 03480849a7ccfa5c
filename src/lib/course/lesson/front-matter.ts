import { Mistake, noSuch } from '#lib/course/mistake.ts';

export interface Document {
  readonly fields: Readonly<Record<string, string>>;
  /** The text, with blank lines in place of the front matter so that lines keep their numbers. */
  readonly body: string;
}

/** Reads `name: value` lines between two lines of `---`. An indented line continues a value. */
export function readFrontMatter(
  file: string,
  saved: string,
  required: readonly string[],
  optional: readonly string[] = [],
): Document {
  const lines = saved.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const end = lines.findIndex((line, index) => index > 0 && line.trimEnd() === '---');
  if (lines[0].trimEnd() !== '---' || end < 0) {
    const wanted = required.map((name) => `"${name}: …"`).join(' and ');
    throw new Mistake(file, 1, `Begin with ${wanted} between two lines of "---".`);
  }
  const known = [...required, ...optional];
  const fields: Record<string, string> = {};
  let last = '';
  lines.slice(1, end).forEach((line, index) => {
    const fail = (remedy: string): Mistake => new Mistake(file, index + 2, remedy);
    if (last && /^(\s|$)/.test(line)) return void (fields[last] += ` ${line.trim()}`);
    const [, name, value] = /^(\w+):(.*)$/.exec(line) ?? [];
    if (!name) throw fail('Write each line of the front matter as "name: value".');
    if (!known.includes(name)) throw fail(noSuch('front matter field', name, known));
    if (name in fields) throw fail(`"${name}" is given twice. Remove one.`);
    fields[(last = name)] = value;
  });
  for (const name in fields) fields[name] = fields[name].trim().replace(/^(["'])(.*)\1$/, '$2');
  const missing = required.find((name) => !fields[name]);
  if (missing) throw new Mistake(file, 1, `Add "${missing}: …" to the front matter.`);
  return { fields, body: '\n'.repeat(end + 1) + lines.slice(end + 1).join('\n') };
}
