import * as v from 'valibot';
import { earlierName, type Json, type JsonObject, type WorkKind, writeEntry } from './entry.ts';
import type { Shelf } from './shelf.ts';
import { progress, shelfFor } from './store.svelte.ts';
import { discard, holdingsOf, nameOf, type Work } from './work.ts';

/** Code that something replaced. */
export interface Version<Own> {
  readonly own: Own;
  readonly savedAt: number;
  readonly work: Work;
}

const REPLACEMENT = v.object({ action: v.string(), kept: v.optional(v.string()) });
/** What last replaced the code, and the name of the earlier version that it made, if any. */
export type Replacement = Readonly<v.InferOutput<typeof REPLACEMENT>>;

/** Replaced code that a value holds within itself, as the first release saved it. */
export interface Held {
  readonly action: string;
  readonly value: Json;
}

const nameOfVersion = (work: Work): string => earlierName(nameOf(work), writeEntry(work));
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * A learner's version of some code. It lives in `progress` alone, so it is never unsaved, and
 * whatever is replaced becomes an earlier version. `Own` is the code, with what is known of it.
 */
export abstract class Draft<Own extends JsonObject> {
  constructor(
    private readonly kind: WorkKind,
    readonly id: string,
  ) {}

  /** Undefined, here and below, stands for the course's own code. */
  protected abstract ownIn(value: Json | undefined): Own | undefined;
  /** What to save, if anything, given all else that is saved now. */
  protected abstract valueWith(own: Own | undefined, last?: Replacement): Json | undefined;
  /** The code as a person would read it. */
  abstract textOf(own: Own | undefined): string;

  protected heldIn(_value: Json | undefined): Held | undefined {
    return undefined;
  }

  protected get value(): Json | undefined {
    return progress.get(this.kind, this.id);
  }

  protected get own(): Own | undefined {
    return this.ownIn(this.value);
  }

  get isEdited(): boolean {
    return this.own !== undefined;
  }

  /** All that can be brought back, newest first. */
  get earlier(): Version<Own>[] {
    const now = this.own;
    return this.#versions.filter(({ own }) => !isSame(own, now));
  }

  /** What `undo` would undo, such as "reset". The next edit ends that, but the version stays. */
  get undoable(): string | undefined {
    const last = this.#last;
    return last && (!last.kept || this.undone) ? last.action : undefined;
  }

  /** The version that the last replacement made. */
  get undone(): Version<Own> | undefined {
    const kept = this.#last?.kept;
    return kept ? this.#versions.find(({ work }) => nameOfVersion(work) === kept) : undefined;
  }

  reset(): void {
    if (this.isEdited) this.replaceOwn(undefined, 'reset');
  }

  /** Undoes the last replacement, or else brings back the newest earlier version. */
  undo(): void {
    const version = this.undoable ? this.undone : this.earlier[0];
    if (version) this.bringBack(version);
    else if (this.undoable) this.replaceOwn(undefined);
  }

  bringBack({ own, work }: Version<Own>): void {
    this.replaceOwn(own);
    if (!this.#shelf.unsaved.has(nameOf(work))) discard(this.#shelf, work);
  }

  discard({ work }: Version<Own>): void {
    if (this.#held) this.write(this.own);
    discard(this.#shelf, work);
  }

  protected write(own: Own | undefined, last?: Replacement): void {
    const held = this.#held;
    if (held && this.ownIn(held.value)) this.#shelf.setAside(nameOf(held), writeEntry(held));
    const value = this.valueWith(own, last);
    if (value === undefined) progress.remove(this.kind, this.id);
    else progress.set(this.kind, this.id, value);
  }

  /** Saves something beside the code, such as the hints shown. */
  protected note(fields: JsonObject): void {
    progress.set(this.kind, this.id, { ...Object(this.value), ...fields });
  }

  protected replaceOwn(own: Own | undefined, action?: string): void {
    if (isSame(own, this.own)) return;
    const kept = this.#keep();
    this.write(own, action && (own || kept) ? { action, kept } : undefined);
  }

  /** Gives the name of the version that holds the present code. Stray white space is not kept. */
  #keep(): string | undefined {
    const [ink, original] = [this.own, undefined].map((own) => this.textOf(own).replace(/\s/g, ''));
    if (ink === original) return undefined;
    const twin = this.#versions.find(({ own }) => isSame(own, this.own));
    if (twin) return nameOfVersion(twin.work);
    const work = this.#work!;
    this.#shelf.setAside(nameOf(work), writeEntry(work));
    return nameOfVersion(work);
  }

  get #shelf(): Shelf {
    return shelfFor(this.kind);
  }

  get #work(): Work | undefined {
    const { kind, id } = this;
    const entry = this.#shelf.slots.get(`${kind}:${id}`)?.entry;
    return typeof entry === 'object' ? { kind, id, ...entry } : undefined;
  }

  get #held(): (Work & Held) | undefined {
    const held = this.heldIn(this.value);
    return held && { ...this.#work!, ...held };
  }

  get #versions(): Version<Own>[] {
    const { earlier } = holdingsOf(this.#shelf);
    const held = this.#held;
    return [...(held ? [held] : []), ...earlier].flatMap((work) => {
      const own = work.kind === this.kind && work.id === this.id && this.ownIn(work.value);
      return own ? [{ own, savedAt: work.savedAt, work }] : [];
    });
  }

  get #last(): Replacement | undefined {
    const held = this.#held;
    if (held) return { action: held.action, kept: this.ownIn(held.value) && nameOfVersion(held) };
    const { last } = Object(this.value);
    return v.is(REPLACEMENT, last) ? last : undefined;
  }
}
