import type { SourcePlace } from '#lib/diagrams/classes/model.ts';
import type { ClassFacts, MemberFacts, Survey } from '#lib/editor/survey/facts.ts';
import { isLearners } from '#lib/notebook/projects/project.ts';
import { NONE } from '#lib/trace/format.ts';
import type { Scope } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { isCallable, Ref, type Value } from '#lib/trace/query/values.ts';

/** What a sign rests on. `seen` is a sentence that is true of the learner's program. */
export interface Sighting {
  readonly seen: string;
  readonly places: readonly SourcePlace[];
  /** The step of the review's run that shows it. */
  readonly step?: number;
}

/** One call, with its first and last step. */
export interface Visit {
  readonly frame: Frame;
  last: number;
}

/** A write to an object. `field` is empty for an element or an entry. */
export interface Change {
  readonly write: number;
  readonly step: number;
  readonly object: Ref;
  readonly field: string;
  readonly value: Value;
}

/** A learner's source, and a recording of the project's review as it uses their program. */
export class Evidence {
  /** What the learner's files do as they load is their own trial of the program, and is left out. */
  readonly start: number;
  readonly visits: readonly Visit[];
  readonly changes: readonly Change[];

  constructor(
    readonly survey: Survey,
    readonly recording: Recording,
  ) {
    this.start = recording.findStep(-1, 1, ({ file }) => file === 0) ?? recording.steps;
    this.visits = this.#visits();
    this.changes = this.#changes();
  }

  classNamed(name: string | null): ClassFacts | undefined {
    return this.survey.classes.find((known) => known.name === name);
  }

  /** A class of the learner's, and then those of theirs above it. */
  lineage(name: string): ClassFacts[] {
    const line: ClassFacts[] = [];
    let next = this.classNamed(name);
    for (; next && !line.includes(next); next = this.classNamed(next.parent)) line.push(next);
    return line;
  }

  memberOf(className: string, name: string): MemberFacts | undefined {
    return this.lineage(className)
      .flatMap(({ members }) => members)
      .find((member) => member.name === name);
  }

  isOwn({ file }: { file: number }): boolean {
    return isLearners(this.recording.program.files[file].path);
  }

  placeOf(step: number): SourcePlace {
    const { file, line } = this.recording.siteAt(step);
    return { file: this.recording.program.files[file].path, line };
  }

  /** The class whose text a step lies in. Empty if it lies in none. */
  classAt(step: number): string {
    return this.#around(step).find(({ className }) => className)?.className ?? '';
  }

  /** The method or the named function that a step lies in, as code in a sentence. */
  nameAt(step: number): string {
    const scopes = this.#around(step).filter(({ kind, name }) => kind === 'function' && name);
    const { className, name } = scopes.find((scope) => scope.className) ?? scopes[0] ?? {};
    return `\`${className ? `${className}.${name}` : (name ?? this.placeOf(step).file)}\``;
  }

  /** The objects that chains of arrows lead to, with the ones that they start from. */
  reachedFrom(roots: readonly Value[], time: number): Set<Ref> {
    const { heap } = this.recording;
    const isData = (value: Value): value is Ref => value instanceof Ref && !isCallable(value);
    const reached = new Set(roots.filter(isData));
    for (const object of reached) {
      const parts = [...heap.fields(object, time), ...heap.entries(object, time)];
      for (const { value } of parts) if (isData(value)) reached.add(value);
    }
    return reached;
  }

  #around(step: number): Scope[] {
    const { scopes } = this.recording.program;
    const around = [];
    for (let at = this.recording.siteAt(step).scope; at !== NONE; at = scopes[at].parent) {
      around.push(scopes[at]);
    }
    return around;
  }

  #visits(): Visit[] {
    const { stack, steps } = this.recording;
    const visits = new Map<number, Visit>();
    for (let step = this.start; step < steps; step++) {
      const id = stack.frameId(step);
      if (visits.has(id)) visits.get(id)!.last = step;
      else visits.set(id, { frame: stack.frameAt(step), last: step });
    }
    return [...visits.values()].filter(({ frame }) => frame.scope.kind === 'function');
  }

  #changes(): Change[] {
    const { writes, heap, values } = this.recording;
    const changes: Change[] = [];
    for (let write = writes.timeOf(this.start); write < writes.length; write++) {
      const object = heap.objectWritten(write);
      if (!object) continue;
      const [step, field] = [writes.stepResponsible(write), heap.keyName(writes.keyOf(write))];
      changes.push({ write, step, object, field, value: values.decode(writes.codeOf(write)) });
    }
    return changes;
  }
}
