/** Hands the browser a file to save. Nothing leaves the machine. */
export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A person's name as part of a file's name, safe on every system. */
export function fileNamePart(name: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['unnamed'];
  return [...words.join('-')].slice(0, 50).join('');
}
