const ESCAPES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const attribute = (text: string): string => text.replace(/[&"<>]/g, (sign) => ESCAPES[sign]);

/** HTML that shows one of the site's pages inside another site's, without the site's chrome. */
export function embedSnippet(link: string, title: string): string {
  const url = new URL(link);
  url.search = `${url.search}${url.search && '&'}embed=1`;
  return (
    `<iframe src="${attribute(url.href)}" title="${attribute(title)}" ` +
    'width="100%" height="720" style="border: 0" allow="fullscreen; clipboard-write"></iframe>'
  );
}
