import { expect } from './test.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** A debugger's pane, opened first if it is behind a tab. */
export async function openPane(page, name) {
  const tab = page.getByRole('tab', { name, exact: true });
  const pane = page.getByRole('tabpanel', { name, exact: true });
  await expect(tab.or(pane).first()).toBeVisible();
  if (await tab.isVisible()) await tab.click();
  return pane;
}

/** Waits for CodeMirror, which also shows that the page has come alive. */
export async function fullEditor(page, name) {
  const editor = page.getByRole('textbox', { name, exact: true });
  await expect(editor).toHaveAttribute('contenteditable', 'true');
  return editor;
}

export async function openPlayground(page, fragment = '') {
  await page.goto(`playground/${fragment}`);
  return fullEditor(page, 'Program');
}

export async function replaceText(editor, text) {
  await editor.press('ControlOrMeta+a');
  await editor.page().keyboard.insertText(text);
}

export async function runProgram(page, text) {
  await replaceText(await fullEditor(page, 'Program'), text);
  await button(page, 'Run').click();
}

export function breakAt(page, line) {
  return page.locator('.cm-lineNumbers').getByText(`${line}`, { exact: true }).last().click();
}
