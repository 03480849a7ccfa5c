import * as fs from 'node:fs';
import { join } from 'node:path';

export const ASSIGNMENTS = `assignments: {
  'week-1': { title: 'Week 1', due: '2030-02-01T12:00Z', points: { 'homework/total': 4, 'homework/counter': 6 } },
}`;

/** Adds a chapter in which all that students may not have holds a word like `secretSum`. */
export function addHomework(course) {
  fs.cpSync('tests/fixtures/homework', join(course, 'content'), { recursive: true });
}

/** Which of that chapter's telling words are in a built site, in a file of any kind. */
export function wordsIn(site) {
  const files = fs.readdirSync(site, { recursive: true }).map((name) => join(site, name));
  const texts = files
    .filter((file) => fs.statSync(file).isFile())
    .map((file) => fs.readFileSync(file, 'latin1'));
  const word = /secret(sum|edit|other|wrong|refunds|title|model|design|milestone)|publicLabel/gi;
  return [...new Set(texts.flatMap((text) => text.match(word) ?? []))].sort();
}
