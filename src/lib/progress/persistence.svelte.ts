/** Whether the browser has agreed never to erase the site's storage of its own accord. */
class Persistence {
  /** Undefined until the browser has answered. */
  isGranted: boolean | undefined = $state();
  /** The learner has saved work on this page. */
  hasAsked: boolean = $state(false);

  async check(): Promise<void> {
    this.isGranted = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  }

  /** Firefox puts the question to the learner, so it waits until there is work to keep. */
  async ask(): Promise<void> {
    if (this.hasAsked || typeof window === 'undefined') return;
    this.hasAsked = true;
    this.isGranted = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  }

  /** WebKit, which is every browser on an iPhone, erases a site that is left for seven days. */
  get isAtRisk(): boolean {
    if (!this.hasAsked || this.isGranted !== false) return false;
    return /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
  }
}

export const persistence = new Persistence();
