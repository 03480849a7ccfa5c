import { Draft, type Replacement } from '#lib/progress/draft.ts';
import type { Json } from '#lib/progress/entry.ts';
import { type CellSource, readSavedCell } from './cell.ts';

type Typed = { readonly code: string };

/** A learner's version of a cell. */
export class CellDraft extends Draft<Typed> {
  constructor(private readonly cell: CellSource) {
    super('cell', cell.id);
  }

  get code(): string {
    return this.textOf(this.own);
  }

  edit(code: string): void {
    this.write(this.ownIn({ code }));
  }

  /** A cell is done once it has been tried, whatever its code becomes. */
  noteRun(): void {
    this.note({ done: true });
  }

  textOf(own: Typed | undefined): string {
    return (own ?? this.cell).code;
  }

  protected ownIn(value: Json | undefined): Typed | undefined {
    const { code = this.cell.code } = readSavedCell(value);
    return code === this.cell.code ? undefined : { code };
  }

  protected valueWith(own: Typed | undefined, last?: Replacement): Json {
    return { ...own, done: readSavedCell(this.value).done, last };
  }
}
