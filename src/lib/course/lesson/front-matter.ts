import { Mistake, noSuch } from '#lib/text/mistake.ts';

export interface Document {
  readonly fields: Readonly<Record<string, string>>;
  /** The whole file, with those fields as YAML wants them. Lines keep their numbers. */
  readonly text: string;
}

const FRONT_MATTER = /^---[ \t]*\n([^]*?\n)??---[ \t]*(?=\n|$)/;
/** An indented line continues a value. */
const FIELD = /^([\w-]+):(.*(?:\n(?:[ \t].*)?$)*)/gm;

/**
 * Reads some fields of a file's front matter as plain text, in which a colon needs no quotes.
 * With `isOpen`, any others are left for mdsvex.
 */
export function readFrontMatter(
  file: string,
  saved: string,
  { required, optional = [], isOpen }: { required: string[]; optional?: string[]; isOpen?: true },
): Document {
  const [front] = FRONT_MATTER.exec(saved) ?? [];
  if (!front) {
    const wanted = required.map((name) => `"${name}: …"`).join(' and ');
    throw new Mistake(file, 1, `Begin with ${wanted} between two lines of "---".`);
  }
  const known = [...required, ...optional];
  const fields: Record<string, string> = {};
  const others: Mistake[] = [];
  const yaml = front.replace(FIELD, (whole, name: string, value: string, at: number) => {
    const fail = (remedy: string): Mistake =>
      new Mistake(file, front.slice(0, at).split('\n').length, remedy);
    if (name in fields) throw fail(`"${name}" is given twice. Remove one.`);
    if (!known.includes(name)) {
      others.push(fail(noSuch('front matter field', name, known)));
      return whole;
    }
    const words = value.replace(/^ *[>|]-?\n|\s*\n\s*/g, ' ').trim();
    fields[name] = words.replace(/^(["'])(.*)\1$/, '$2');
    return `${name}: ${JSON.stringify(fields[name])}${value.replace(/[^\n]/g, '')}`;
  });
  const missing = required.find((name) => !fields[name]);
  // Beside a missing field, an unknown one is likely to be its misspelling.
  if (others.length > 0 && (missing || !isOpen)) throw others[0];
  if (missing) throw new Mistake(file, 1, `Add "${missing}: …" to the front matter.`);
  return { fields, text: yaml.replace(/[ \t]+$/gm, '') + saved.slice(front.length) };
}
