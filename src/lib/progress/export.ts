import { download } from '#lib/ui/download.ts';
import { LARGEST_PROGRESS_FILE, MEGABYTE } from './envelope.ts';
import { writeProgressFile } from './progress-file.ts';
import { shelf } from './store.svelte.ts';
import { holdingsOf } from './work.ts';

/** Saves everything, work that is only in memory included, and says how that went. */
export function exportProgress(): string {
  const name = `faceup-progress-${new Date().toISOString().slice(0, 10)}.json`;
  const file = new Blob([writeProgressFile(holdingsOf(shelf))]);
  download(name, file, 'application/json');
  if (file.size <= LARGEST_PROGRESS_FILE) return `Exported as ${name}.`;
  return `Exported as ${name}, but it is over ${LARGEST_PROGRESS_FILE / MEGABYTE} MB and cannot be imported. Discard some earlier versions or large programs, then export again.`;
}
