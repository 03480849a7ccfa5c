import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const TEMPLATE = new URL('course-template/content/01-start/01-first', import.meta.url);
const NAME = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;

function refuse(message) {
  console.error(
    `${message}\nUsage: npm run new-lesson -- PART SLUG, such as: dealing bridge-hands`,
  );
  process.exit(2);
}

function foldersIn(parent) {
  return readdirSync(parent).flatMap((name) => {
    const [, number, slug] = /^(\d+)-(.+)$/.exec(name) ?? [];
    return slug ? { path: `${parent}/${name}`, number: Number(number), slug } : [];
  });
}

const nextNumber = (folders) =>
  String(Math.max(0, ...folders.map(({ number }) => number)) + 1).padStart(2, '0');
const titleOf = (slug) => slug[0].toUpperCase() + slug.slice(1).replaceAll('-', ' ');

const names = process.argv.slice(2).map((name) => name.replace(/^\d+-/, ''));
if (names.length !== 2) refuse('Name a part and a chapter.');
const unfit = names.find((name) => !NAME.test(name));
if (unfit !== undefined) refuse(`"${unfit}" cannot be an address. Use small letters and hyphens.`);

const [partSlug, slug] = names;
const parts = foldersIn('content');
const chapters = parts.flatMap(({ path }) => foldersIn(path));
const taken = chapters.find((chapter) => chapter.slug === slug);
if (taken) refuse(`There is already a chapter "${slug}", in ${taken.path}.`);

const part =
  parts.find((one) => one.slug === partSlug)?.path ?? `content/${nextNumber(parts)}-${partSlug}`;
mkdirSync(part, { recursive: true });
if (!existsSync(`${part}/part.md`)) {
  writeFileSync(`${part}/part.md`, `---\ntitle: ${titleOf(partSlug)}\n---\n`);
}

const folder = `${part}/${nextNumber(chapters)}-${slug}`;
cpSync(TEMPLATE, folder, { recursive: true });
const page = `${folder}/index.svx`;
writeFileSync(page, readFileSync(page, 'utf8').replace('A first chapter', titleOf(slug)));
console.log(`Made ${page}.\nRun "npm run dev" and open /lessons/${slug}/.`);
