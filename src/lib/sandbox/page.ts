import { XSTATE } from '#lib/trace/program.ts';
import { type RunRequest, wantsEvaluators } from '#lib/trace/request.ts';
import { borrowFrame } from './frame.ts';
import { NEEDS_FORMATTER, type WorkerListener, type WorkerMessage } from './protocol.ts';
import { Sandbox } from './sandbox.ts';
import fullWorkerUrl from './worker/browser.ts?bundle-url';
import lightWorkerUrl from './worker/browser.ts?light-bundle-url';
import evaluatorsUrl from './worker/evaluators.ts?bundle-url';
import formatterUrl from './worker/formatter.ts?bundle-url';

const scripts = new Map<string, Promise<string>>();

/** Fetched as text, since the frame cannot fetch. Unlike a failed `import()`, this can be retried. */
function loadScript(url: string): Promise<string> {
  const load = async (): Promise<string> => {
    const response = await fetch(url).catch(() => null);
    if (response?.ok) return response.text();
    scripts.delete(url);
    throw new Error('its worker did not load. Are you offline?');
  };
  if (!scripts.has(url)) scripts.set(url, load());
  return scripts.get(url)!;
}

/** xstate is half of the worker, so it is fetched only for a program that imports it. */
function workerUrlFor({ program }: RunRequest): string {
  const usesXstate = program.modules.some(({ imports }) => Object.values(imports).includes(XSTATE));
  return usesXstate || scripts.has(fullWorkerUrl) ? fullWorkerUrl : lightWorkerUrl;
}

function startWorker(urls: string[], request: RunRequest, listener: WorkerListener): () => void {
  const [control, results] = [new MessageChannel(), new MessageChannel()];
  const frame = borrowFrame();
  let [isEnded, hasAnswered] = [false, false];
  control.port1.onmessage = ({ data }) => {
    scripts.clear();
    listener.failed('load', String(data));
  };
  results.port1.onmessage = ({ data }) => {
    if (isEnded) return;
    hasAnswered = data?.type === 'done';
    listener.message(data);
  };

  Promise.all([Promise.all(urls.map(loadScript)), frame.ready])
    .then(([script, target]) => {
      if (!isEnded)
        target.postMessage({ name: urls.join(), script, request }, '*', [
          control.port2,
          results.port2,
        ]);
    })
    .catch((error: Error) => listener.failed('load', error.message));

  return () => {
    isEnded = true;
    control.port1.postMessage('end');
    control.port1.onmessage = null;
    results.port1.close();
    frame.release(hasAnswered);
  };
}

const isEmit = (message: unknown): boolean => (message as WorkerMessage | null)?.type === 'emit';

/** The page's one runner. Programs in it reach neither the network nor the site's storage. */
export const sandbox = new Sandbox((request, listener) => {
  const urls = [...(wantsEvaluators(request) ? [evaluatorsUrl] : []), workerUrlFor(request)];
  const inFull = [formatterUrl, ...urls];
  // Tests start a worker for every answer, and the formatter would be a tenth of their time.
  if (scripts.has(formatterUrl) && !request.task) return startWorker(inFull, request, listener);

  // The formatter is large, and a program that prints single strings or numbers never needs it.
  let emitted = 0;
  let end = startWorker(urls, request, {
    ...listener,
    message(message) {
      if (isEmit(message)) emitted++;
      if (message !== NEEDS_FORMATTER) return listener.message(message);
      end();
      // Runs replay exactly, so what a task emits again has been passed on already.
      end = startWorker(inFull, request, {
        ...listener,
        message: (again) => (isEmit(again) && emitted-- > 0 ? undefined : listener.message(again)),
      });
    },
  });
  return () => end();
});
