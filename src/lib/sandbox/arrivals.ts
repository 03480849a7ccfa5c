import { eachTable, TABLE_NAMES, type Tables } from '#lib/trace/format.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import { PAGE_ROWS, type Pages } from '#lib/trace/packed.ts';
import type { WorkerMessage } from './protocol.ts';

/** Gathers a recording's pages as they come. Both methods throw at anything that does not fit. */
export class Arrivals {
  readonly #tables = eachTable(() => ({ length: 0, pages: [] as Int32Array[] }));
  #bytes = 0;

  add({ table, length, pages }: WorkerMessage & { type: 'pages' }): void {
    if (!TABLE_NAMES.includes(table) || !Number.isInteger(length)) throw new TypeError();
    for (const page of pages) {
      this.#bytes += page.byteLength;
      if (!(page instanceof Int32Array) || this.#bytes > LIMITS.recordingBytes)
        throw new TypeError();
      this.#tables[table].pages.push(page);
    }
    this.#tables[table].length = length;
  }

  whole(steps: number): Tables<Pages> {
    const isWhole = ({ length, pages }: Pages): boolean =>
      pages.length === Math.ceil(length / PAGE_ROWS);
    const hasSteps = steps > 0 && this.#tables.steps.length === steps;
    if (!hasSteps || !Object.values(this.#tables).every(isWhole)) throw new TypeError();
    return this.#tables;
  }
}
