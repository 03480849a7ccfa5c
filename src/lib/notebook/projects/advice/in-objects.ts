// The signs that a recording shows of who holds an object, and who changes it.
import { isCallable, Ref, type Value } from '#lib/trace/query/values.ts';
import type { Change, Evidence, Sighting } from './evidence.ts';

const isCollection = (value: Value): value is Ref =>
  value instanceof Ref && ['array', 'map', 'set'].includes(value.type.kind);

const fieldName = ({ object, field }: Change): string => `\`${object.type.name}.${field}\``;

/** The writes that gave a field of one of the learner's objects a collection, by that collection. */
function keptCollections(evidence: Evidence): Map<Value, Change> {
  const kept = evidence.changes.filter(
    ({ object, field, value }) =>
      object.type.kind === 'object' &&
      isCollection(value) &&
      evidence.memberOf(object.type.name, field),
  );
  return new Map(kept.map((change) => [change.value, change]));
}

export function leakedCollection(evidence: Evidence): Sighting | undefined {
  const { stack, heap, writes } = evidence.recording;
  const kept = keptCollections(evidence);
  const keeperOf = (value: Value, time: number): Change | undefined => {
    const keeper = kept.get(value);
    return keeper && heap.field(keeper.object, keeper.field, time) === value ? keeper : undefined;
  };
  // A class may lend its collection to a helper, since it is still in charge meanwhile.
  const isInCharge = ({ object: { type } }: Change, step: number): boolean =>
    stack
      .at(step)
      .some((frame) => [type.name, ...type.ancestors].includes(evidence.classAt(frame.step)));

  for (const { frame, last } of evidence.visits) {
    const keeper = keeperOf(stack.resultOf(frame.id), writes.timeOf(last));
    const caller = stack.callerOf(frame.step);
    if (!keeper || isInCharge(keeper, caller) || !isInCharge(keeper, last)) continue;
    if (evidence.memberOf(frame.scope.className, frame.scope.name)?.isView) continue;
    const [giver, taker] = [evidence.nameAt(last), evidence.nameAt(caller)];
    const seen = `${giver} hands ${taker} the very ${(keeper.value as Ref).type.kind} that is in ${fieldName(keeper)}, and not a copy.`;
    return { seen, places: [evidence.placeOf(last)], step: last };
  }
  for (const { object, write, step } of evidence.changes) {
    const keeper = keeperOf(object, write);
    if (!keeper || isInCharge(keeper, step)) continue;
    const seen = `${evidence.nameAt(step)} changes the ${object.type.kind} in ${fieldName(keeper)}, from outside that class.`;
    return { seen, places: [evidence.placeOf(step)], step };
  }
  for (const keeper of kept.values()) {
    const member = evidence.memberOf(keeper.object.type.name, keeper.field)!;
    if (!member.isPublic || member.isView) continue;
    const seen = `${fieldName(keeper)} is public, so any code can add to it or take from it.`;
    return { seen, places: [member] };
  }
  for (const keeper of kept.values()) {
    const { name } = keeper.object.type;
    const getter = evidence
      .lineage(name)
      .flatMap(({ members }) => members)
      .find(({ gives, isPublic, isView }) => gives === keeper.field && isPublic && !isView);
    if (!getter || evidence.memberOf(name, keeper.field)!.isView) continue;
    const seen = `\`${getter.name}\` would hand any caller the very ${(keeper.value as Ref).type.kind} that is in ${fieldName(keeper)}, and not a copy.`;
    return { seen, places: [getter] };
  }
}

/** A class that has so many objects is taken for the one that models the plain values. */
export function changeableValue(
  evidence: Evidence,
  { objects }: { objects: number },
): Sighting | undefined {
  const plain = evidence.changes.filter(
    ({ object, field, value }) =>
      ['string', 'number'].includes(typeof value) && evidence.memberOf(object.type.name, field),
  );
  for (const { name, lines } of evidence.survey.units) {
    const own = plain.filter(({ object }) => object.type.name === name);
    const isFrozen = lines.some((line) => line.includes('Object . freeze'));
    if (isFrozen || new Set(own.map(({ object }) => object)).size < objects) continue;
    const fields = new Set(own.map(({ field }) => field));
    const open = evidence
      .lineage(name)
      .flatMap(({ members }) => members)
      .filter(({ isPublic, isStatic, isReadonly }) => isPublic && !isStatic && !isReadonly)
      .find((member) => fields.has(member.name) || isSetter(member));
    if (!open) continue;
    const seen = fields.has(open.name)
      ? `\`${name}.${open.name}\` is public and not \`readonly\`, so any code can assign to it.`
      : `Through \`${open.name}\`, any code can change a \`${name}\` after it has been made.`;
    return { seen, places: [open] };
  }
}

function isSetter({ kind, name }: { kind: string; name: string }): boolean {
  return kind === 'setter' || (kind === 'method' && /^set[A-Z]/.test(name));
}

/** The learner's top-level variables and static fields, with what each held at the start. */
function sharedPlaces(
  evidence: Evidence,
): { name: string; value: Value; owner: number; key: number }[] {
  const { recording, start } = evidence;
  const { stack, variables, heap, program } = recording;
  const time = recording.timeOf(start);
  const tops = recording
    .stepsAt((site) => program.scopes[site.scope].kind === 'module' && evidence.isOwn(site))
    .map((step) => [stack.frameId(step), stack.frameAt(step)] as const);
  const declared = [...new Map(tops).values()].flatMap((frame) => variables.own(frame, time));
  return declared.flatMap(({ name, value, cell }) => {
    const isClass = value instanceof Ref && value.type.kind === 'class';
    const places = isClass
      ? heap
          .fields(value, time)
          .map((one) => ({ ...one, name: `static field \`${name}.${one.name}\`` }))
      : [{ name: `top-level variable \`${name}\``, value, cell }];
    return places.flatMap((one) =>
      'owner' in one.cell && !isCallable(one.value) ? { ...one, ...one.cell } : [],
    );
  });
}

export function sharedState(evidence: Evidence): Sighting | undefined {
  const { recording, start, changes } = evidence;
  const time = recording.timeOf(start);
  for (const { name, value, owner, key } of sharedPlaces(evidence)) {
    const held = evidence.reachedFrom([value], time);
    const assigned = recording.writes.from(owner, key, time);
    const write = changes.find(({ object }) => held.has(object))?.write ?? assigned;
    if (write < 0) continue;
    const step = recording.writes.stepResponsible(write);
    const what = write === assigned ? 'the' : 'what is in the';
    const seen = `${evidence.nameAt(step)} changes ${what} ${name}, of which the whole program has only one.`;
    return { seen, places: [evidence.placeOf(step)], step };
  }
}

export function liveArgument(evidence: Evidence, { to }: { to: string }): Sighting | undefined {
  const { recording, visits, changes } = evidence;
  const handed = new Map<Ref, number>();
  for (const { frame } of visits.filter((visit) => visit.frame.name === to)) {
    const time = recording.timeOf(frame.step);
    const given = recording.variables.own(frame, time).filter(({ name }) => name !== 'this');
    for (const object of evidence.reachedFrom(
      given.map(({ value }) => value),
      time,
    )) {
      if (!handed.has(object)) handed.set(object, time);
    }
  }
  const change = changes.find(({ object, write }) => write >= (handed.get(object) ?? Infinity));
  if (!change) return undefined;
  const { step, object } = change;
  const { kind, name } = object.type;
  const what = kind === 'object' && name !== 'Object' ? `\`${name}\`` : kind;
  const seen = `${evidence.nameAt(step)} changes the very ${what} that \`${to}\` was given earlier.`;
  return { seen, places: [evidence.placeOf(step)], step };
}
