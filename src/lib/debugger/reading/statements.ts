import { remembered } from '#lib/trace/query/remembered.ts';
import type { Program, Site } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { isInBody, nextOwn } from './own-steps.ts';

const COMPARES = /[!=]==?|\s[<>]=?\s|&&|\|\||\?\?/;
const PRINTS = /console\.|std(out|err)\.|\balert\(|^test\(/;

export function textOf({ program }: Recording, { file, start, end }: Site): string {
  return program.files[file].text.slice(start, end);
}

export function isForEach(recording: Recording, site: Site): boolean {
  const head = /^(\w+:\s*)*for\b[^;]*?[\s\]}](of|in)\b/;
  return site.bodyStart < site.bodyEnd && head.test(textOf(recording, site));
}

export function isCondition(recording: Recording, site: Site): boolean {
  if (site.kind === 'test') return !isForEach(recording, site);
  return site.bodyStart < site.bodyEnd && /^if\b/.test(textOf(recording, site));
}

export function isSwitch(recording: Recording, site: Site): boolean {
  return /^switch\b/.test(textOf(recording, site));
}

/** The text that an `if` or a loop tests. It is empty for `for (;;)`. */
export function conditionOf(recording: Recording, site: Site): string {
  const text = textOf(recording, site);
  return /^for\b/.test(text) ? '' : text.replace(/^if\s*\(([^]*)\)$/, '$1').trim();
}

/** The third part of the `for` head that a test is in, such as `i++`. Empty for any other site. */
export function advanceOf({ program }: Recording, site: Site): string {
  if (site.kind !== 'test') return '';
  const head = program.files[site.file].text.slice(site.start, site.bodyStart);
  return head
    .split(';')
    .slice(/^for\b/.test(head) ? 2 : 1)
    .join();
}

/** The loop whose head makes a call straight after the statement at `step`, which itself makes none. */
export function callingLoopAfter(recording: Recording, step: number): Site | null {
  const next = textOf(recording, recording.siteAt(step)).includes('(')
    ? null
    : nextOwn(recording, step);
  const site = next === null ? null : recording.siteAt(next);
  return site && advanceOf(recording, site).includes('(') ? site : null;
}

/** Whether a statement's operands are worth showing beside it. */
export function hasOperands(recording: Recording, site: Site): boolean {
  if (isCondition(recording, site) || isSwitch(recording, site)) return true;
  return site.bodyStart === site.bodyEnd && COMPARES.test(textOf(recording, site).split('=>')[0]);
}

export function isPrinter(recording: Recording, step: number): boolean {
  const asks = recording.terminal.asked.some((question) => question.step === step);
  return asks || PRINTS.test(textOf(recording, recording.siteAt(step)));
}

const bodies = remembered((program: Program) =>
  remembered((site: Site) =>
    program.sites.some((other) => other.file === site.file && isInBody(site, other)),
  ),
);

/** With no step in its body, the recording cannot tell which way a condition went. */
export function hasBody({ program }: Recording, site: Site): boolean {
  return bodies(program)(site);
}
