import type { Source } from './intake.ts';

export function pickedSource(file: File): Source {
  return { path: file.webkitRelativePath || file.name, size: file.size, open: async () => file };
}

/** Everything that was dropped, folders opened. Call it during the event, while the data lasts. */
export async function droppedSources({ items }: DataTransfer): Promise<Source[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return walk(entry);
    const file = item.getAsFile();
    return file ? [pickedSource(file)] : [];
  });
  return (await Promise.all(found)).flat();
}

/** What cannot be read fails when it is opened, and so gets a row of its own. */
async function walk(entry: FileSystemEntry): Promise<Source[]> {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isDirectory) {
      const children = await childrenOf(entry as FileSystemDirectoryEntry);
      return (await Promise.all(children.map(walk))).flat();
    }
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [{ ...pickedSource(file), path }];
  } catch (error) {
    return [{ path, size: 0, open: () => Promise.reject(error) }];
  }
}

/** A folder is listed a hundred entries at a time. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
