import { isDrawable } from '#lib/diagrams/objects/moment.ts';
import { isCollection } from '#lib/diagrams/shapes/survey/past.ts';
import { shorten } from '#lib/diagrams/text.ts';
import type { Field } from '#lib/trace/query/heap.ts';
import { type Ref, valueText } from '#lib/trace/query/values.ts';
import type { Heading } from './panel.ts';
import type { Stage } from './stage.ts';
import type { Walk } from './walk.ts';

const MOST_FACTS = 8;

/** The one object that has a collection as a field. Where two share it, the sharing is the point. */
export function ownersOf(walk: Walk, collection: Ref): Ref[] {
  return [...new Set(walk.holdersOf(collection).flatMap(({ owner }) => owner ?? []))];
}

export function namesOf(walk: Walk, object: Ref, under: Ref | null = null): string[] {
  const holders = walk.holdersOf(object);
  const names = holders.map((holder) => walk.nameOf(holder, under));
  return [...new Set(names)];
}

/** `subject` is the collection that is drawn, if it is one. Only an owner's first heading has facts. */
export function headingOf(
  stage: Stage,
  key: string,
  subject: Ref | null,
  isFirst: boolean,
): Heading {
  const { walk, owner } = stage;
  const object = owner ?? subject!;
  const ofOwner = owner && isFirst ? namesOf(walk, owner) : [];
  const ofSubject = subject ? namesOf(walk, subject, owner) : [];
  const names =
    ofOwner.length > 0 && subject
      ? [...ofOwner.slice(0, -1), `${ofOwner.at(-1)} · ${ofSubject.join(', ')}`]
      : [...ofOwner, ...ofSubject];
  const fields = owner ? walk.owners.get(owner)!.fields : plainFieldsOf(stage, object);
  const isFact = ({ value }: Field): boolean => !(isDrawable(value) && walk.found.has(value));
  const facts = isFirst ? fields.filter(isFact).slice(0, MOST_FACTS) : [];
  return { key, title: shorten(valueText(object), 28), object, names, facts };
}

function plainFieldsOf({ sight }: Stage, collection: Ref): Field[] {
  return isCollection(collection) ? sight.recording.heap.fields(collection, sight.time) : [];
}

/** Its heading says all that its box would. */
export function isToldInFull({ walk, drawn, sight }: Stage, owner: Ref): boolean {
  const { fields } = walk.owners.get(owner)!;
  const isTold = ({ value }: Field): boolean =>
    !isDrawable(value) ||
    drawn.has(value) ||
    !!sight.survey.familyOf(value) ||
    (!isCollection(value) && !walk.owners.has(value) && !walk.found.has(value));
  return (
    fields.every(isTold) &&
    fields.filter(({ value }) => !(isDrawable(value) && walk.found.has(value))).length <= MOST_FACTS
  );
}
