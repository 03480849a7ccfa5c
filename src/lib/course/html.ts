export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** From a lesson's page to the top of the site, wherever that is hosted. */
export const SITE_ROOT = '../../';
