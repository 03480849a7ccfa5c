import { button, openPane, openPlayground, replaceText, runProgram } from './support/editor.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });

test('a program is typed, checked, run and stepped, and bad ones are explained', async ({
  page,
}) => {
  const editor = await openPlayground(page);
  const alert = page.getByRole('alert');

  await test.step('the compiler waits for an edit, and the keyboard is never trapped', async () => {
    await editor.focus();
    await page.keyboard.press('Tab');
    await expect(editor).not.toBeFocused();
    expect(page.workers()).toEqual([]);
    await replaceText(editor, 'const hand = [7];\n');
    await page.keyboard.press('Tab');
    await expect(editor).toBeFocused();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    await expect(editor).not.toBeFocused();
  });

  await test.step('names are completed, and types are shown', async () => {
    await editor.pressSequentially('hand.pus');
    await page.getByRole('option', { name: /^push/ }).click();
    await expect(editor).toContainText('hand.push');
    await editor.press('ArrowLeft');
    await editor.press('F1');
    await expect(page.getByText('push(...items: number[]): number')).toBeVisible();
  });

  await test.step('a type error warns, but the program runs and can be stepped', async () => {
    await replaceText(editor, 'const rank: number = "ace";\nconsole.log(rank);');
    await editor.press('Control+Enter');
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
      "Type 'string' is not assignable",
    );
    const output = await openPane(page, 'Output');
    await expect(output).toContainText('ace');
    await expect(timeline(page)).toHaveValue('2');
    await button(page, 'Step back').click();
    await expect(output).not.toContainText('ace');
    await expectAccessible(page);
  });

  await test.step('a syntax error points at its place', async () => {
    await runProgram(page, 'const a = 1;\nconst b = (2;');
    await expect(alert).toContainText('main.ts, line 2, column 13');
    await expect(page.locator('.cm-fault')).toHaveText('const b = (2;');
  });

  await test.step('a throw and an endless loop keep their steps', async () => {
    await runProgram(page, 'console.log("so far");\nthrow new RangeError("no cards");');
    await expect(alert).toContainText('no cards');
    await expect(await openPane(page, 'Output')).toContainText('so far');
    await runProgram(page, 'for (;;) try { while (true); } catch {}');
    await expect(alert).toContainText('limit of 1,000,000 steps');
    await expect(button(page, 'Step back')).toBeEnabled();
  });

  await test.step('Stop ends a stuck program, and keeps its steps', async () => {
    await runProgram(page, 'console.log("begun");\n/(a+)+b/.test("a".repeat(99));');
    await expect(page.getByRole('group', { name: /^Debugger/ })).toHaveAttribute(
      'aria-busy',
      'true',
    );
    await button(page, 'Stop').click();
    await expect(page.getByText(/^You stopped the program/).first()).toBeVisible();
    await expect(timeline(page)).toBeEnabled();
  });
});

async function sharedLink(page) {
  await button(page, 'Share').click();
  const dialog = page.getByRole('dialog');
  const link = await dialog.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await button(dialog, 'Close').click();
  await expect(dialog).toBeHidden();
  return new URL(link);
}

test('text survives a reload, a reset and a link, and never runs unasked', async ({ page }) => {
  const SHARED = 'console.log("Søren 王 🂡");';
  let editor = await openPlayground(page);
  await replaceText(editor, SHARED);
  const { hash } = await sharedLink(page);

  await replaceText(editor, '// my own');
  await button(page, 'Reset').click();
  await expect(editor).toContainText('const alias = hand;');
  await page.reload();
  await button(page, 'Undo reset').click();
  await expect(editor).toHaveText('// my own');

  await page.goto('about:blank');
  editor = await openPlayground(page, hash);
  await expect(editor).toHaveText(SHARED);
  await expect(page.getByText('Press Run, and')).toBeVisible();
  expect(page.workers()).toEqual([]);
  await editor.press('End');
  await page.keyboard.insertText(' // more');
  await button(page, 'Run').click();
  await expect(await openPane(page, 'Output')).toContainText('Søren 王 🂡');
  await button(page, 'Back to my code').click();
  await expect(editor).toHaveText('// my own');

  await openPlayground(page, hash);
  await expect(editor).toHaveText(`${SHARED} // more`);
  await openPlayground(page, hash.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await expect(editor).toHaveText('// my own');
});

test('code that was reset and typed over is restored after a reload', async ({ page }) => {
  const editor = await openPlayground(page);
  for (const text of ['// first', '// second']) {
    await replaceText(editor, text);
    await button(page, 'Reset').click();
  }
  await page.reload();
  await button(page, 'Earlier versions').click();
  await expect(page.getByRole('dialog').locator('pre')).toHaveText([/second/, /first/]);
  await expectAccessible(page);
  await button(page, 'Restore').last().click();
  await expect(editor).toHaveText('// first');
  await expect(button(page, 'Earlier versions')).toBeFocused();
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test('files are opened, added and renamed, and a compiler that fails to load is retried', async ({
    page,
  }) => {
    const editor = await openPlayground(page);
    await page.route('**/workers/**', (route) => route.abort());
    const text = '\uFEFFimport { suit } from "./suits.ts";\r\nconsole.log(suit + "♠");';
    const buffer = Buffer.from(text, 'utf16le');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'start.ts', mimeType: 'text/plain', buffer });
    await expect(editor).toContainText('suit + "♠"');
    await button(page, 'Run').click();
    await expect(page.getByRole('alert')).toContainText('The compiler did not load');
    await page.unroute('**/workers/**');
    await button(page, 'Try again').click();
    await expect(page.getByRole('alert')).toContainText('Cannot find the file "./suits.ts"');

    const name = page.getByRole('textbox', { name: 'File name' });
    await button(page, 'Add file').click();
    await name.fill('other');
    await name.press('Enter');
    await replaceText(editor, 'export const suit = "spades";');
    await button(page, 'Rename').click();
    await name.fill('suits.ts');
    await name.press('Enter');
    await button(page, 'Remove').click();
    await button(page, 'Undo remove').click();
    await button(page, 'Run').click();
    await expect(await openPane(page, 'Output')).toContainText('spades♠');
  });

  test('if the editor fails to load, typing is kept and a retry brings it', async ({ page }) => {
    await page.route('**/chunks/*.js', async (route) => {
      const isEditor = (await (await route.fetch()).text()).includes('cm-scroller');
      await (isEditor ? route.abort() : route.continue());
    });
    await page.goto('playground/');
    await expect(page.getByRole('alert')).toContainText('editor did not load');
    const editor = page.getByRole('textbox', { name: 'Program', exact: true });
    await editor.fill('// typed meanwhile');
    await page.unrouteAll({ behavior: 'wait' });
    await button(page, 'Try again').click();
    await expect(editor).toHaveAttribute('contenteditable', 'true');
    await expect(editor).toHaveText('// typed meanwhile');
  });
});

test('a link opens at the step on show, unless the code has changed since it ran', async ({
  page,
}) => {
  await openPlayground(page);
  await runProgram(page, 'let a = 1;\na++;\na++;\na++;');
  await expect(timeline(page)).toHaveValue('4');
  await timeline(page).fill('2');
  const { search, hash } = await sharedLink(page);

  await page.goto('about:blank');
  const editor = await openPlayground(page, search + hash);
  await button(page, 'Run').click();
  await expect(timeline(page)).toHaveValue('2');
  await replaceText(editor, 'let a = 1;\na--;\na--;');
  expect((await sharedLink(page)).search).toBe('');
  await button(page, 'Run').click();
  await expect(timeline(page)).toHaveValue('3');
});
