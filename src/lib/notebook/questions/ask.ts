import { grouped } from '#lib/debugger/reading/grouped.ts';
import type { Random } from '#lib/random/random.ts';
import type { Site } from '#lib/trace/program.ts';
import { askArrow } from './ask-arrow.ts';
import { askLine } from './ask-line.ts';
import { askMethod } from './ask-method.ts';
import { askState } from './ask-state.ts';
import { askValue } from './ask-value.ts';
import { wordsOf } from './memory-layout.ts';
import {
  type Asker,
  CannotAsk,
  type Question,
  type QuestionKit,
  type Subject,
} from './question.ts';

/** How many steps are tried in one search. */
const MOST_TRIED = 120;
/** It ends early once it has this many to choose from. */
const PLENTY = 24;

/** Every kind of question, by the word that an author gives in `ask`. */
export function askersOf(kit: QuestionKit): Readonly<Record<string, Asker>> {
  return {
    value: askValue,
    arrow: askArrow,
    line: askLine,
    method: askMethod,
    state: askState,
    ...kit.askers,
  };
}

/** The same for a question that comes up again, as it does in a program that ignores its seed. */
export function fingerprintOf({ step, prompt, key, memory }: Question): string {
  return `${step} ${prompt} ${key} ${memory ? wordsOf(memory.before) : ''}`;
}

export interface Search {
  readonly kind: string;
  readonly isAt: (site: Site) => boolean;
  /** The fingerprints of questions that are not wanted. */
  readonly asked: ReadonlySet<string>;
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, weight: random.nextDouble() }))
    .sort((a, b) => a.weight - b.weight)
    .map(({ item }) => item);
}

/** A question that takes some thought. Each line is as likely as any other, and so is each answer. */
export function findQuestion(subject: Subject, search: Search, random: Random): Question | null {
  const { recording, kit } = subject;
  const steps = shuffled(recording.stepsAt(search.isAt), random);
  const bySite = [...grouped(steps, (step) => recording.siteAt(step)).values()];
  const inTurns = bySite
    .flatMap((some) => some.map((step, turn) => ({ step, turn })))
    .sort((a, b) => a.turn - b.turn);
  const found: Question[] = [];
  for (const { step } of inTurns.slice(0, MOST_TRIED)) {
    try {
      const question = askersOf(kit)[search.kind](subject, step);
      if (question.takesThought && !search.asked.has(fingerprintOf(question))) found.push(question);
    } catch (error) {
      if (!(error instanceof CannotAsk)) throw error;
    }
    if (found.length === PLENTY) break;
  }
  const byKey = [...grouped(found, ({ key }) => key).values()];
  return shuffled(byKey, random)[0]?.[0] ?? null;
}

/** A question like an author's: by turns at the same line, and at another of its file. */
export function findAnother(
  subject: Subject,
  kind: string,
  first: Site,
  asked: ReadonlySet<string>,
  random: Random,
): Question | null {
  const isInFile = (site: Site): boolean =>
    site.file === first.file && (kind !== 'state' || site.kind === first.kind);
  const isOnLine = (site: Site): boolean => isInFile(site) && site.line === first.line;
  const isElsewhere = (site: Site): boolean => isInFile(site) && !isOnLine(site);
  const here = (): Question | null =>
    findQuestion(subject, { kind, asked, isAt: isOnLine }, random);
  const elsewhere = (): Question | null =>
    findQuestion({ ...subject, about: undefined }, { kind, asked, isAt: isElsewhere }, random);
  return asked.size % 2 === 1 ? (here() ?? elsewhere()) : (elsewhere() ?? here());
}

/** A question about the learner's own files, of whichever kind comes up. */
export function findInOwn(
  subject: Subject,
  own: readonly string[],
  asked: ReadonlySet<string>,
  random: Random,
): Question | null {
  const { files } = subject.recording.program;
  const isAt = ({ file }: Site): boolean => own.includes(files[file].path);
  // The tests are not the learner's to read, but the course's library is.
  const mayShow = (path: string): boolean => own.includes(path) || path.startsWith('#lib/');
  for (const kind of shuffled(Object.keys(askersOf(subject.kit)), random)) {
    const question = findQuestion({ ...subject, mayShow }, { kind, isAt, asked }, random);
    if (question) return question;
  }
  return null;
}
