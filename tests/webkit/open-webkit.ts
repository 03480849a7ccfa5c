import { SIZE, type Tab } from '../firefox/tab.ts';

/** WebDriver's codes for the keys that are no letter. */
const KEYS: Record<string, string> = {
  Control: '\uE009',
  PageDown: '\uE00F',
  End: '\uE010',
  ArrowRight: '\uE014',
};

async function send(path: string, body?: object, method = 'POST') {
  const url = `http://127.0.0.1:${process.env.FACEUP_DRIVER_PORT}/${path}`;
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

/** WebDriver tells of no errors, so each page notes its own, once it has loaded. */
function noteFaults(): void {
  const note = (fault: unknown): string =>
    (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\0`);
  // This notice only says that a size is reported a frame later. The other drivers leave it out too.
  addEventListener('error', ({ message }) => /^ResizeObserver loop/.test(message) || note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
}

export async function openWebKit(): Promise<Tab> {
  const session = `session/${(await send('session', { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, SIZE);
  const evaluate: Tab['evaluate'] = (script, ...args) =>
    send(`${session}/execute/sync`, { script: `return (${script})(...arguments);`, args });
  return {
    goto: (url) => send(`${session}/url`, { url }).then(() => evaluate(noteFaults)),
    evaluate,
    async click(find, ...values) {
      const [element] = Object.values(await evaluate(find, ...values));
      await send(`${session}/element/${element}/click`, {});
    },
    press(...keys) {
      const act = (type: string) => (key: string) => ({ type, value: KEYS[key] ?? key });
      const actions = [...keys.map(act('keyDown')), ...keys.toReversed().map(act('keyUp'))];
      return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    async close() {
      try {
        return await evaluate(() => sessionStorage.faults?.split('\0').slice(0, -1) ?? []);
      } finally {
        await send(session, undefined, 'DELETE');
      }
    },
  };
}
