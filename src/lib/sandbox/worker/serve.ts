import type { WorkerMessage } from '#lib/sandbox/protocol.ts';
import { TABLE_NAMES, type Tables } from '#lib/trace/format.ts';
import type { Pages } from '#lib/trace/packed.ts';
import { type Host, Run } from '#lib/trace/record/run.ts';
import type { RunRequest } from '#lib/trace/request.ts';

export type Send = (message: WorkerMessage, transfer?: ArrayBuffer[]) => void;
export type Platform = Pick<
  Host,
  'formatter' | 'evaluators' | 'nextTask' | 'onUncaught' | 'isFull'
>;

/** One big message would freeze the page while it was copied. */
const PAGES_A_MESSAGE = 128;

export function serve(request: RunRequest, platform: Platform, send: Send): void {
  send({ type: 'started' });
  new Run(request, {
    ...platform,
    report: (steps) => send({ type: 'progress', steps }),
    emit: (json) => send({ type: 'emit', json }),
    finishing: () => send({ type: 'finishing' }),
    finish({ tables, ...result }) {
      if (tables) sendTables(tables, send);
      send({ type: 'done', result });
    },
  }).start();
}

function sendTables(tables: Tables<Pages>, send: Send): void {
  for (const table of TABLE_NAMES) {
    const { length, pages: all } = tables[table];
    for (let first = 0; first < all.length; first += PAGES_A_MESSAGE) {
      const pages = all.slice(first, first + PAGES_A_MESSAGE);
      const buffers = pages.map(({ buffer }) => buffer as ArrayBuffer);
      send({ type: 'pages', table, length, pages }, buffers);
    }
  }
}
