// The signs that a program's text shows.
import type { KindTest } from '#lib/editor/survey/facts.ts';
import { counted, listed } from '#lib/text/phrases.ts';
import type { Evidence, Sighting } from './evidence.ts';

/** The share of a program's statements beyond which one class does nearly everything. */
const LIONS_SHARE = 0.7;
/** Two loops shorter than this are alike only as any two loops are. */
const FEWEST_TOKENS = 22;
const BUILT_IN_COLLECTIONS = ['Array', 'Map', 'Set'];

const code = (text: string): string => `\`${text.replace(/[\s`]+/g, ' ')}\``;

export function oneClass({ survey: { units } }: Evidence): Sighting | undefined {
  const sum = (some: typeof units): number =>
    some.reduce((all, { statements }) => all + statements, 0);
  const loose = units.filter(({ kind }) => kind === 'function');
  const classes = units.filter(({ kind }) => kind === 'class');
  const all = sum([...loose, ...classes]);
  const largest = [loose, ...classes.map((unit) => [unit])].find(
    (group) => sum(group) > all * LIONS_SHARE,
  );
  if (!largest) return undefined;
  const where = largest === loose ? 'outside any class' : `in ${code(largest[0].name)}`;
  return {
    seen: `Of your program’s ${counted(all, 'statement')}, ${sum(largest)} are ${where}.`,
    places: largest.slice(0, 1),
  };
}

export function repeatedLoop({ survey: { loops } }: Evidence): Sighting | undefined {
  const alike = loops
    .filter(({ tokens }) => tokens >= FEWEST_TOKENS)
    .map(({ shape }) => loops.filter((other) => other.shape === shape))
    .find(({ length }) => length > 1);
  const seen = `These ${alike?.length} loops are the same, but for their variables and constants.`;
  return alike && { seen, places: alike };
}

export function noFamily(evidence: Evidence): Sighting | undefined {
  const { classes, units } = evidence.survey;
  const promised = classes.flatMap(({ interfaces }) => interfaces);
  const isShared = (name: string, at: number): boolean =>
    name !== 'Iterable' && promised.indexOf(name) < at;
  if (promised.some(isShared) || classes.some(({ parent }) => evidence.classNamed(parent))) {
    return undefined;
  }
  return {
    seen: 'None of your classes extends another, and no two implement the same interface.',
    places: [...units].sort((a, b) => b.statements - a.statements).slice(0, 1),
  };
}

export function kindTest(evidence: Evidence): Sighting | undefined {
  const { classes, kindTests } = evidence.survey;
  const members = ['constructor', ...classes.flatMap((one) => one.members.map(({ name }) => name))];
  const isOfOwnClass = ({ text, className }: KindTest): boolean =>
    className === null
      ? members.some((name) => /kind|type|constructor/i.test(name) && text.includes(`.${name}`))
      : !!evidence.classNamed(className);
  const found = kindTests.filter(isOfOwnClass);
  if (found.length === 0) return undefined;
  const more = found.length > 1 ? ` It is one of ${found.length} such tests.` : '';
  return { seen: `${code(found[0].text)} asks an object what kind it is.${more}`, places: found };
}

export function refusedOverride(evidence: Evidence): Sighting | undefined {
  for (const { name, parent, members } of evidence.survey.classes) {
    for (const member of members) {
      const inherited = evidence.memberOf(parent ?? '', member.name);
      const isRefused = member.body === 'throws' && inherited?.body !== 'throws';
      const isIgnored = member.body === 'empty' && inherited?.body === 'works';
      if (!inherited || !(isRefused || isIgnored)) continue;
      const does = isRefused ? 'only throws' : 'does nothing';
      const seen = `${code(parent!)} promises ${code(member.name)}, but in ${code(name)} it ${does}.`;
      return { seen, places: [member, inherited] };
    }
  }
}

export function wideClass(
  evidence: Evidence,
  { having, offers }: { having: string; offers: readonly string[] },
): Sighting | undefined {
  // Another class may hand the same call on, so the one meant is the one that has most of them.
  const fit = (name: string): number => offers.filter((one) => evidence.memberOf(name, one)).length;
  const [found] = evidence.survey.classes
    .filter(({ name }) => evidence.memberOf(name, having))
    .sort((a, b) => fit(b.name) - fit(a.name));
  if (!found) return undefined;
  const lineage = evidence.lineage(found.name);
  const root = lineage.at(-1)!;
  if (BUILT_IN_COLLECTIONS.includes(root.parent ?? '')) {
    const parent = code(root.parent!);
    const seen = `${code(root.name)} extends ${parent}, so it offers every method of ${parent} too.`;
    return { seen, places: [root] };
  }
  const extra = lineage
    .flatMap(({ members }) => members)
    .filter(({ name, isPublic, isStatic }) => isPublic && !isStatic && !offers.includes(name));
  if (extra.length === 0) return undefined;
  const names = listed([...new Set(extra.map(({ name }) => code(name)))]);
  return { seen: `${code(found.name)} also offers ${names}.`, places: extra };
}
