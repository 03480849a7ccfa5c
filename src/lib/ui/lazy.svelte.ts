/** A part of the page that is fetched on demand. Draw it with `LoadFailure.svelte`. */
export class Lazy<Value> {
  value: Value | undefined = $state.raw();
  failed: boolean = $state(false);
  readonly #fetch: () => Promise<Value>;
  #loading: Promise<void> | undefined;

  constructor(fetch: () => Promise<Value>) {
    this.#fetch = fetch;
  }

  /** Fetches it, once. Never rejects: look at `failed`. */
  load(): Promise<void> {
    return (this.#loading ??= this.#attempt());
  }

  /**
   * A browser may remember a failed `import()`, and each module that it needed, for the life of the
   * page. So if asking again fails although the site answers, only a fresh page can help.
   */
  async retry(): Promise<void> {
    this.failed = false;
    refetchStyles();
    await (this.#loading = this.#attempt());
    if (this.failed && (await siteAnswers())) location.reload();
  }

  async #attempt(): Promise<void> {
    try {
      this.value = await this.#fetch();
    } catch {
      this.failed = true;
    }
  }
}

/** The bundler asks for each style sheet only once, even if it never came. */
function refetchStyles(): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')) {
    if (!link.disabled && !hasRules(link)) link.replaceWith(link.cloneNode());
  }
}

function hasRules({ sheet }: HTMLLinkElement): boolean {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false;
  }
}

async function siteAnswers(): Promise<boolean> {
  const response = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(
    () => null,
  );
  return response?.ok ?? false;
}
