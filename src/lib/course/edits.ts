/** Replaces, in order, texts that the code has exactly once, whatever their spacing. */
export function edited(
  original: string,
  edits: Readonly<Record<string, string>>,
  refuse: (old: string, count: number) => Error,
): string {
  return Object.entries(edits).reduce((code, [old, replacement]) => {
    const words = old.trim().replace(/[^\w\s]/g, '\\$&');
    const pattern = new RegExp(words.replace(/\s+/g, '\\s*'), 'g');
    const count = code.match(pattern)?.length ?? 0;
    if (count !== 1) throw refuse(old, count);
    return code.replace(pattern, () => replacement);
  }, original);
}
