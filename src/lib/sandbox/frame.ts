// The frame has no origin and may fetch nothing. Its workers inherit both.
const POLICY = (nonce: string): string =>
  `default-src 'none'; script-src 'nonce-${nonce}' 'unsafe-eval'; worker-src blob:`;

/** Starts a worker for each request, hands it the request's port, and ends it when told to. */
const FRAME_SCRIPT = `
const urls = {};
onmessage = ({ source, data: { name, script, request }, ports: [control, results] }) => {
  if (source !== parent) return;
  urls[name] ??= URL.createObjectURL(new Blob(script, { type: 'text/javascript' }));
  const worker = new Worker(urls[name]);
  worker.onerror = (event) => control.postMessage(event.message || 'its worker did not load');
  worker.postMessage(request, [results]);
  control.onmessage = () => {
    worker.terminate();
    control.close();
  };
};`;

interface Frame {
  readonly element: HTMLIFrameElement;
  readonly ready: Promise<Window>;
  runs: number;
}

let current: Frame | null = null;

/**
 * Lends the hidden frame to one run. A worker that runs out of memory can take the frame's process
 * with it, and nothing says so. So after a run that never answered, later ones get a new frame.
 */
export function borrowFrame(): { ready: Promise<Window>; release(hasAnswered: boolean): void } {
  if (!current?.element.isConnected) current = openFrame();
  const frame = current;
  frame.runs++;
  const release = (hasAnswered: boolean): void => {
    if (!hasAnswered && frame === current) current = null;
    if (--frame.runs === 0 && frame !== current) frame.element.remove();
  };
  return { ready: frame.ready, release };
}

function openFrame(): Frame {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('');
  const element = document.createElement('iframe');
  element.sandbox.add('allow-scripts');
  element.hidden = true;
  element.title = 'Sandbox';
  element.srcdoc =
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY(nonce)}">` +
    `<title>Sandbox</title><script nonce="${nonce}">${FRAME_SCRIPT}</` +
    'script>';
  const ready = new Promise<Window>((resolve) => {
    element.addEventListener('load', () => resolve(element.contentWindow!), { once: true });
  });
  document.documentElement.append(element);
  return { element, ready, runs: 0 };
}
