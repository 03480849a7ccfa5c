import { Job } from '#lib/ui/job.svelte.ts';
import { keptRelease, removeCopies } from './copies.ts';
import { download } from './download.ts';
import { isRelease, type Release, RELEASE_FILE, urlOf, VERSION, WORKER_FILE } from './release.ts';

export type Phase = 'looking' | 'impossible' | 'off' | 'saving' | 'kept' | 'updating';

/** Turns the offline copy on and off. Nothing is stored, and no worker runs, until `keep`. */
export class Keeper {
  phase: Phase = $state('looking');
  /** The one that is kept, or else the one on offer. */
  release: Release | null = $state.raw(null);
  savedBytes = $state(0);
  problem = $state('');
  readonly #job = new Job();

  constructor(private readonly home: URL) {}

  async look(): Promise<void> {
    let registration: ServiceWorkerRegistration | undefined;
    try {
      registration = await this.#registration();
      this.release = await keptRelease(this.home);
    } catch {
      this.phase = 'impossible';
      return;
    }
    if (registration?.active && this.release) return this.#update(registration);
    this.phase = 'off';
    this.release = await this.#offer().catch(() => null);
  }

  async keep(): Promise<void> {
    const signal = this.#job.start();
    [this.phase, this.savedBytes, this.problem] = ['saving', 0, ''];
    try {
      const release = (this.release = await this.#offer());
      const onfile = ({ size }: { size: number }): void => {
        if (!signal.aborted) this.savedBytes += size;
      };
      await download(release, this.home, { signal, onfile });
      signal.throwIfAborted();
      await settle(await navigator.serviceWorker.register(urlOf(WORKER_FILE, this.home)));
      signal.throwIfAborted();
      this.phase = 'kept';
      // Asks the browser not to clear the copy when it is short of room. It may refuse.
      navigator.storage?.persist().catch(() => false);
    } catch (error) {
      if (!signal.aborted) this.problem = `The course was not saved. ${causeOf(error as Error)}`;
      await this.forget();
    }
  }

  stop(): void {
    this.#job.cancel();
  }

  /** Removes the copy. The learner's work is not part of it. */
  async forget(): Promise<void> {
    this.stop();
    await (await this.#registration())?.unregister();
    await removeCopies(this.home);
    this.phase = 'off';
  }

  async #update(registration: ServiceWorkerRegistration): Promise<void> {
    const { signal } = this.#job;
    this.phase = 'kept';
    // With no network there is nothing to learn.
    await registration.update().catch(() => null);
    if (!registration.installing || signal.aborted) return;
    this.phase = 'updating';
    await settle(registration).catch(() => {
      this.problem = 'A new release could not be saved, so the one that you have is kept.';
    });
    const release = await keptRelease(this.home);
    if (!signal.aborted) [this.phase, this.release] = ['kept', release];
  }

  /** Another site, higher up on the same origin, may have a worker too. */
  async #registration(): Promise<ServiceWorkerRegistration | undefined> {
    const registration = await navigator.serviceWorker.getRegistration(this.home);
    return registration?.scope === this.home.href ? registration : undefined;
  }

  async #offer(): Promise<Release> {
    const response = await fetch(urlOf(RELEASE_FILE, this.home), { cache: 'no-cache' });
    const release = await response.json().catch(() => null);
    if (isRelease(release)) return release;
    if (release?.version > VERSION) throw new Error('The site has changed. Reload this page.');
    throw new Error(`The server has no ${RELEASE_FILE}. Only a built site can be kept.`);
  }
}

/** Waits for the newest worker to take over. */
function settle({ installing, waiting, active }: ServiceWorkerRegistration): Promise<void> {
  const worker = (installing ?? waiting ?? active)!;
  return new Promise((resolve, reject) => {
    const check = (): void => {
      if (worker.state === 'activated') resolve();
      if (worker.state === 'redundant') reject(new Error('Its service worker did not start.'));
    };
    worker.addEventListener('statechange', check);
    check();
  });
}

function causeOf({ name, message }: Error): string {
  if (name === 'QuotaExceededError') return 'The browser has no room for it.';
  return name === 'TypeError' ? 'The server could not be reached.' : message;
}
