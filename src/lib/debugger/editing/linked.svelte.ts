import { replaceState } from '$app/navigation';
import { page } from '$app/state';
import type { Files } from '#lib/editor/prepared.ts';
import { fingerprint } from './files.ts';
import { holdsCode, readLink } from './code-link.ts';

/** Code from a link. Edits to it are saved under an id of their own, apart from the learner's. */
export class LinkedCode {
  files: Files | undefined = $state.raw();
  /** Why the link cannot be opened. */
  failure: string = $state('');
  #fragment = '';

  draftId(id: string): string {
    return `${id}#${fingerprint(JSON.stringify(this.files))}`;
  }

  async open(fragment: string): Promise<void> {
    this.#fragment = fragment;
    let [files, failure]: [Files | undefined, string] = [undefined, ''];
    try {
      if (holdsCode(fragment)) files = await readLink(fragment);
    } catch (error) {
      failure = (error as Error).message;
    }
    if (fragment === this.#fragment) [this.files, this.failure] = [files, failure];
  }

  leave(): void {
    [this.#fragment, this.files, this.failure] = ['', undefined, ''];
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is this very page
    if (holdsCode(location.hash)) replaceState(location.pathname + location.search, page.state);
  }
}
