import { isBench } from '#lib/trace/bench.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import type { Row } from './bench.svelte.ts';

const DEEPEST = 4;
const MOST_ITEMS = 60;
const DECLARED = /^(?:const|let|var)\s+([\w$]+)/;
/** What `new` gives is plain from the call itself. */
const MAKES = /^(?:const|let|var)\s+[\w$]+\s*=\s*new\s[^()]*\([^()]*\)$/;
const STATEMENT = /^(?:const|let|var|for|while|do|if|switch|try|class|function)\b|^\{/;

/** Such an object equals a literal of its fields, since `expectEqual` does not ask for a class. */
function isRecord({ heap, program }: Recording, object: Ref, time: number): boolean {
  const isOpen = (name: string): boolean => {
    const hidden = new RegExp(`\\b(private|protected)\\s+(readonly\\s+)?${name}\\b`);
    return /^[a-z]\w*$/i.test(name) && !program.files.some(({ text }) => hidden.test(text));
  };
  const isIterable = program.scopes.some(
    ({ className, name }) =>
      name.includes('iterator') && [object.type.name, ...object.type.ancestors].includes(className),
  );
  const fields = heap.fields(object, time);
  const isFlat = fields.every(({ name, value }) => isOpen(name) && !(value instanceof Ref));
  return object.type.kind === 'object' && !isIterable && fields.length > 0 && isFlat;
}

/** Code that makes a value equal to this one, or null if only its own class could. */
function literalOf(recording: Recording, value: Value, time: number, depth = 0): string | null {
  if (!(value instanceof Ref)) return typeof value === 'object' && value ? null : valueText(value);
  const { heap } = recording;
  const isArray = value.type.name === 'Array';
  const isPlain = isArray || value.type.name === 'Object' || isRecord(recording, value, time);
  if (depth > DEEPEST || !isPlain) return null;
  if (isArray && heap.size(value, time) > MOST_ITEMS) return null;
  const members = isArray
    ? heap.entries(value, time).map((entry) => ['', entry.value] as const)
    : heap.fields(value, time).map(({ name, value }) => [`${keyOf(name)}: `, value] as const);
  const parts = members.map(([key, held]) => {
    const text = held === ABSENT ? null : literalOf(recording, held, time, depth + 1);
    return text === null ? null : key + text;
  });
  if (parts.includes(null)) return null;
  return isArray ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
}

const keyOf = (name: string): string =>
  /^[a-z_$][\w$]*$/i.test(name) ? name : JSON.stringify(name);

/** A declaration's value is compared before later calls can change it. */
function linesOf(recording: Recording, { code, result }: Row): string[] {
  const text = code.replace(/\s*;?\s*$/, '');
  const plain =
    /[};]$/.test(text) && STATEMENT.test(text) && !DECLARED.test(text) ? text : `${text};`;
  const isOneExpression =
    !STATEMENT.test(text) && !/;|\/\//.test(text.replace(/"[^"]*"|'[^']*'/g, ''));
  if (!result || result.end > recording.lastStep) return [];

  // A name that does not exist is a slip, and not what the code does.
  if (result.threw && result.text.startsWith('throws ReferenceError')) return [];
  if (result.threw)
    return [`expectThrow(${JSON.stringify(text)}, () => { ${plain.replace(/\s*\/\/.*/, '')} });`];

  const value = recording.values.decode(result.value);
  const expected =
    value === undefined || MAKES.test(text)
      ? null
      : literalOf(recording, value, recording.timeOf(result.end));
  if (expected === null) return [plain];
  const name = DECLARED.exec(text)?.[1];
  if (name) return [plain, `expectEqual(${JSON.stringify(name)}, ${name}, ${expected});`];
  return isOneExpression
    ? [`expectEqual(${JSON.stringify(text)}, ${text}, ${expected});`]
    : [plain];
}

function specifierOf(path: string, from: string): string {
  if (path.startsWith('#')) return path;
  const [parts, folders] = [path.split('/'), from.split('/').slice(0, -1)];
  while (folders.length > 0 && folders[0] === parts[0])
    for (const list of [parts, folders]) list.shift();
  return ('../'.repeat(folders.length) || './') + parts.join('/');
}

/** The Bench sees the top level of every file. A test in the main file must import from them. */
function importsFor({ program }: Recording, body: string, present: string): string[] {
  const words = (text: string): string[] => text.split(/[^\w$]+/);
  const [used, known] = [new Set(words(body)), new Set(words(present))];
  const isNeeded = (name: string): boolean => used.has(name) && !known.has(name);
  const others = program.scopes.filter(
    (one) => one.kind === 'module' && one.file > 0 && !isBench(one),
  );
  return [
    { path: 'faceup/tests', names: ['expectEqual', 'expectThrow', 'test'] },
    ...others.map(({ file, variables }) => ({
      path: specifierOf(program.files[file].path, program.entry),
      names: variables.map(({ name }) => name),
    })),
  ].flatMap(({ path, names }) =>
    names.some(isNeeded) ? `import { ${names.filter(isNeeded).join(', ')} } from '${path}';` : [],
  );
}

/** Calls as a test that expects what they gave, with the imports that the text `present` lacks. */
export function testOf(
  recording: Recording,
  rows: readonly Row[],
  title: string,
  present = '',
): { imports: string; test: string } {
  const lines = rows.flatMap((row) => linesOf(recording, row));
  const body = lines.map((line) => `  ${line}\n`).join('');
  const test = `test(${JSON.stringify(title)}, () => {\n${body}});\n`;
  const kitImport = /import\s*\{([^}]*)\}\s*from\s*['"]faceup\/[\w-]*tests['"]/g;
  const imported = Array.from(present.matchAll(kitImport), (match) => match[1]).join(' ');
  const known = `${present.replace(/\b(test|expectEqual|expectThrow)\b/g, '')} ${imported}`;
  const imports = importsFor(recording, test.replace(/"(\\.|[^"\\])*"/g, ''), known);
  return { imports: imports.map((line) => `${line}\n`).join(''), test };
}
