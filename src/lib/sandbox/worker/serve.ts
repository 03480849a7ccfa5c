import type { WorkerMessage } from '#lib/sandbox/protocol.ts';
import { COLUMN_NAMES, type Columns } from '#lib/trace/format.ts';
import { type Host, Run } from '#lib/trace/record/run.ts';
import type { RunRequest } from '#lib/trace/request.ts';

export type Send = (message: WorkerMessage, transfer?: ArrayBuffer[]) => void;
export type Platform = Pick<Host, 'formatter' | 'nextTask' | 'onUncaught'>;

/** One big message would freeze the page while it was copied. */
const CHUNK_LENGTH = 2 ** 20;

export function serve(request: RunRequest, platform: Platform, send: Send): void {
  send({ type: 'started' });
  new Run(request, {
    ...platform,
    report: (steps) => send({ type: 'progress', steps }),
    emit: (json) => send({ type: 'emit', json }),
    finishing: () => send({ type: 'finishing' }),
    finish({ columns, ...result }) {
      if (columns) sendColumns(columns, send);
      send({ type: 'done', result });
    },
  }).start();
}

function sendColumns(columns: Columns, send: Send): void {
  for (const column of COLUMN_NAMES) {
    const { length } = columns[column];
    let offset = 0;
    do {
      const data = columns[column].slice(offset, offset + CHUNK_LENGTH);
      send({ type: 'chunk', column, length, offset, data }, [data.buffer]);
      offset += CHUNK_LENGTH;
    } while (offset < length);
  }
}
