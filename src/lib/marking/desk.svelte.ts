import assignments from 'virtual:course/assignments';
import { chapters } from 'virtual:course/outline';
import type { Assignment } from '#lib/course/assignments/assignment.ts';
import { LARGEST_FILE } from '#lib/progress/envelope.ts';
import { Batch } from './batch.svelte.ts';
import { catalogue } from './catalogue.ts';
import { byChapter, idsIn, ticked } from './choices.ts';
import type { Source } from './intake.ts';
import { withLikeness } from './likeness.ts';
import { parseWorksheet, readWorksheet, type Worksheet } from './lms/worksheet.ts';
import type { Decisions, MarkingWork } from './marking-file.ts';
import { type Change, graded } from './points.ts';
import { type Line, rollOf } from './roll.ts';
import { isUpload } from './uploader.ts';

const UNDECIDED: Decisions = { changes: {}, choices: {} };

export const groups = byChapter([...catalogue.keys()], chapters);

/** A batch, and all that the lecturer has picked and decided about it. */
export class Desk {
  readonly batch = new Batch();
  /** An assignment's id, or empty for the ticked exercises. Null follows the hand-ins. */
  pickedAssignment = $state<string | null>(null);
  /** Null stands for whichever exercises the hand-ins answer. */
  pickedExercises = $state.raw<readonly string[] | null>(null);
  worksheet = $state.raw<Worksheet | undefined>();
  namesPrivateTests = $state(false);

  #decisions = $state.raw<MarkingWork['decisions']>({});
  #saved = $state.raw<MarkingWork | null>(null);

  /** The assignment that most hand-ins were saved for. */
  readonly #named = $derived.by(() => {
    const count = ({ id }: Assignment): number =>
      this.batch.received.filter((file) => 'handIn' in file && file.handIn.assignment === id)
        .length;
    return assignments.filter(count).sort((a, b) => count(b) - count(a))[0]?.id ?? '';
  });

  /** What the next press of Mark will mark. */
  readonly wanted: Assignment = $derived(
    assignments.find(({ id }) => id === (this.pickedAssignment ?? this.#named)) ??
      ticked(
        idsIn(groups).filter((id) => (this.pickedExercises ?? this.batch.answered).includes(id)),
      ),
  );

  readonly #own = $derived(this.#decisions[this.batch.assignment.id] ?? UNDECIDED);
  // Kept apart from the changes, so that typing a comment does not work the roll out again.
  readonly #choices = $derived(this.#own.choices);
  readonly #roll = $derived.by(() => {
    const { received, scheme, assignment, skeletons } = this.batch;
    return withLikeness(rollOf(received, scheme, assignment, this.#choices), skeletons);
  });

  readonly lines = $derived.by(() => {
    const { assignment, scheme } = this.batch;
    return this.#roll.map((line) => graded(line, assignment, scheme.findings, this.changeOf(line)));
  });

  readonly work: MarkingWork = $derived({
    assignment: this.wanted.id,
    exercises: this.wanted.items.map(({ id }) => id),
    received: this.batch.received,
    decisions: this.#decisions,
    worksheet: this.worksheet?.text,
  });

  get isSaved(): boolean {
    return (
      this.#saved?.decisions === this.#decisions && this.#saved.received === this.batch.received
    );
  }

  get hasUnsavedDecisions(): boolean {
    return Object.keys(this.#decisions).length > 0 && this.#saved?.decisions !== this.#decisions;
  }

  changeOf({ key }: Line): Change {
    return this.#own.changes[key] ?? {};
  }

  change(line: Line, change: Change): void {
    const changed = { ...this.changeOf(line), ...change, attempt: line.counted.id };
    this.#decide({ changes: { ...this.#own.changes, [line.key]: changed } });
  }

  choose(key: string, attempt: string | undefined): void {
    this.#decide({ choices: { ...this.#own.choices, [key]: attempt } });
  }

  /** Moodle's worksheet may come among the hand-ins, but never out of a student's upload. */
  async add(sources: readonly Source[]): Promise<void> {
    const others: Source[] = [];
    for (const source of sources) {
      const worksheet = await worksheetIn(source);
      if (worksheet) this.worksheet = worksheet;
      else others.push(source);
    }
    if (others.length > 0) await this.batch.add(others);
  }

  /** The assignment's name in Canvas. */
  get column(): string {
    return this.#own.column ?? this.batch.assignment.title;
  }

  nameColumn(column: string): void {
    this.#decide({ column });
  }

  noteSaved(): void {
    this.#saved = this.work;
  }

  /** Takes the place of all that is here, and runs the tests again. Throws if it cannot. */
  open(work: MarkingWork): Promise<void> {
    if (work.assignment && !assignments.some(({ id }) => id === work.assignment)) {
      throw new Error(
        `It is for the assignment “${work.assignment}”, which this site does not have.`,
      );
    }
    this.worksheet = work.worksheet === undefined ? undefined : parseWorksheet(work.worksheet);
    this.pickedAssignment = work.assignment;
    this.pickedExercises = work.assignment ? null : work.exercises;
    [this.batch.received, this.#decisions, this.#saved] = [work.received, work.decisions, work];
    return this.batch.mark(this.wanted);
  }

  clear(): void {
    this.batch.clear();
    [this.#decisions, this.worksheet, this.pickedAssignment] = [{}, undefined, null];
  }

  #decide(decided: Partial<Decisions>): void {
    this.#decisions = {
      ...this.#decisions,
      [this.batch.assignment.id]: { ...this.#own, ...decided },
    };
  }
}

/** What is not one goes on with the hand-ins, and so gets a row. */
async function worksheetIn({ path, size, open }: Source): Promise<Worksheet | undefined> {
  if (!/\.csv$/i.test(path) || size > LARGEST_FILE || isUpload(path)) return undefined;
  try {
    return readWorksheet(new Uint8Array(await (await open()).arrayBuffer()));
  } catch {
    return undefined;
  }
}
