import { readFile } from 'node:fs/promises';

/** Presses a button that asks for files, and picks `{name: content}`. */
export async function pickFiles(page, button, files) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  const picked = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  }));
  await (await choosing).setFiles(picked);
}

/** Presses a button that saves a file, and gives the file's bytes. */
export async function savedFile(within, button) {
  const saving = (within.page?.() ?? within).waitForEvent('download');
  await within.getByRole('button', { name: button }).click();
  return readFile(await (await saving).path());
}

/** A progress file with one piece of work. */
export function progressFile(value, savedAt = '2030-01-31T09:00:00Z') {
  const work = [{ kind: 'exercise', id: 'cards/equals', savedAt, value }];
  return JSON.stringify({ format: 'faceup-progress', version: 1, work });
}

export async function importProgress(page, file) {
  await pickFiles(page, 'Import progress', { 'progress.json': file });
  await page.getByRole('button', { name: 'Merge' }).click();
}

/** Opens a page, and waits until its buttons work. */
export async function openLive(page, address) {
  await page.goto(address);
  await page.locator('#svelte-announcer').waitFor({ state: 'attached' });
}
