import type { Driver as FullDriver } from '#lib/trace/record/driver.ts';

/** Stands in for the driver in the worker without xstate, where there can be no machine. */
export class Driver implements Pick<FullDriver, keyof FullDriver> {
  readonly configurations: string[][] = [];
  readonly chart = null;
  readonly isDriving = false;

  constructor(...[, , hooks]: ConstructorParameters<typeof FullDriver>) {
    // A program may have a `createMachine` of its own.
    hooks.machine = (made) => made;
  }

  loaded(): void {}

  goOn(): boolean {
    return false;
  }
}
