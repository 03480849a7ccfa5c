// Enough for a module to ask whether it is the main file.
export const { URL, URLSearchParams } = globalThis;

export function fileURLToPath(url: string | { readonly href: string }): string {
  return decodeURIComponent(new URL(`${url}`).pathname).replace(/^\/(?=\w:)/, '');
}

export function pathToFileURL(path: string): { readonly href: string } {
  return new URL(
    `file://${encodeURI(path.replace(/^(?!\/)/, '/')).replace(/[#?]/g, encodeURIComponent)}`,
  );
}
