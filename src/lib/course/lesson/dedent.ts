/** Takes away the indentation that all lines share. */
export function dedent(text: string): string {
  const indents = [...text.matchAll(/^[ \t]*(?=\S)/gm)].map(([indent]) => indent.length);
  return text.replace(new RegExp(`^[ \\t]{0,${indents.length && Math.min(...indents)}}`, 'gm'), '');
}
