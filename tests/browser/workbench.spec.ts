import { readFileSync } from 'node:fs';
import { debuggerIn, openDebugger } from './support/debugger.ts';
import {
  breakAt,
  fullEditor,
  openPane,
  openPlayground,
  replaceText,
  runProgram,
} from './support/editor.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

const fixture = (path) => readFileSync(`tests/fixtures/${path}`, 'utf8');

async function type(scope, name, text) {
  const box = scope.getByRole('textbox', { name, exact: true });
  await box.fill(text);
  await box.press('Enter');
}

test('an edit runs by itself and keeps the place, with the controls and an error in view', async ({
  page,
}) => {
  const loop = 'for (const n of [1, 2, 3]) {\n  console.log("card " + n);\n}\nnull.rank;';
  const editor = await openPlayground(page);
  const { root, button, pane, line } = debuggerIn(page);
  await runProgram(page, loop + '\n'.repeat(80));
  await expect(root.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expect(button('Step back')).toBeInViewport({ ratio: 1 });

  await replaceText(editor, loop);
  await breakAt(page, 2);
  await button('Run').click();
  await expect(line).toContainText('console.log');
  await button('Step over').click();
  await button('Step over').click();
  await expect(pane('Output')).toHaveText('card 1');
  await replaceText(editor, `wor\n${loop}`);
  await expect(root.getByRole('alert')).toContainText('wor is not defined');
  await replaceText(editor, `const word = "turn ";\n${loop.replace('"card "', 'word')}`);
  await expect(pane('Output')).toHaveText('turn 1');
  await expect(line).toContainText('console.log(word + n)');
});

test('a fault neither resizes the editor nor hides the line that is being typed', async ({
  page,
}) => {
  const editor = await openPlayground(page);
  const { root, pane, timeline } = debuggerIn(page);
  await runProgram(page, 'console.log(1);\n'.repeat(40));
  await expect(timeline).toBeVisible();
  const { height } = await pane('Source').boundingBox();
  await editor.press('ControlOrMeta+End');
  await page.keyboard.type('const half = ');
  await expect(root.getByText('The panes still show an earlier run.')).toBeVisible();
  await expect(root.getByRole('list', { name: 'Problems' })).toBeVisible();
  await expect(editor.locator('.cm-line', { hasText: 'half' })).toBeInViewport({ ratio: 1 });
  await expect
    .poll(async () => Math.abs((await pane('Source').boundingBox()).height - height))
    .toBeLessThan(2);
});

test('Stop straight after an edit says that the panes are out of date', async ({ page }) => {
  const editor = await openPlayground(page);
  const { root, button, timeline } = debuggerIn(page);
  await runProgram(page, 'console.log(1);');
  await expect(timeline).toBeVisible();
  // The pause in typing then never ends.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await replaceText(editor, 'console.log(2);');
  await button('Stop').click();
  await expect(root.getByText('The panes still show an earlier run.')).toBeVisible();
});

test('the nodes that a sentence names by number show their numbers', async ({ page }) => {
  await openPlayground(page);
  await runProgram(
    page,
    `class Link { next: Link | null = null; constructor(readonly value: number) {} }
const head = new Link(10);
for (let last = head; last.value < 40; last = last.next) last.next = new Link(last.value + 10);
head.next!.next!.next = new Link(50);`,
  );
  const objects = await openPane(page, 'Objects');
  await expect(debuggerIn(page).status).toContainText('Link #3.next refer to Link #5');
  await expect(objects.locator('.node .number')).toHaveText(['#1', '#3', '#5']);
});

test('fifteen nodes are in view at a readable size, zoom and pan, and Every field gives boxes', async ({
  page,
}) => {
  await openPlayground(page);
  await runProgram(page, fixture('shapes/search-tree.ts'));
  const objects = await openPane(page, 'Objects');
  for (const key of ['50', '10', '90']) {
    const node = objects.locator('.node').getByText(key, { exact: true });
    await expect(node).toBeInViewport({ ratio: 1 });
    expect((await node.boundingBox()).height).toBeGreaterThan(13);
  }
  await expect(objects.locator('.node')).toHaveCount(15);
  await expectAccessible(page);

  const [top, last] = ['50', '90'].map((key) => objects.getByText(key, { exact: true }));
  for (let notch = 0; notch < 4; notch++)
    await objects.getByRole('button', { name: 'Zoom in' }).click();
  await expect(last).not.toBeInViewport();
  const before = await top.boundingBox();
  const picture = await objects.boundingBox();
  await page.mouse.move(picture.x + 300, picture.y + 70);
  await page.mouse.down();
  await page.mouse.move(picture.x + 200, picture.y + 70, { steps: 4 });
  await page.mouse.up();
  expect((await top.boundingBox()).x).toBeLessThan(before.x - 50);
  await objects.getByRole('button', { name: 'Fit' }).click();
  await expect(last).toBeInViewport();

  await objects.getByRole('button', { name: 'Every field' }).click();
  await expect(objects.locator('.node')).toHaveCount(0);
  await expect(objects).toContainText('Node #2');
});

test('a call on the Bench changes the picture, outlasts an edit and a link, and is undone', async ({
  page,
}) => {
  const tree = fixture('shapes/search-tree.ts');
  const editor = await openPlayground(page);
  const { root, button, pane, line } = debuggerIn(page);
  await runProgram(page, tree);
  await expect(pane('Objects')).toContainText('binary tree of 15');
  await type(await openPane(page, 'Bench'), 'Call', 'tree.insert(5)');
  await expect(pane('Objects')).toContainText('binary tree of 16');
  await expectAccessible(page);

  await replaceText(editor, tree.replace(', 90]', ']'));
  await expect(pane('Objects')).toContainText('binary tree of 15');
  await expect(pane('Objects').getByText('5', { exact: true })).toBeVisible();
  await button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();

  await page.goto('about:blank');
  await page.goto(link);
  await expect(editor).toContainText('class Tree');
  await button('Run').click();
  await expect(root).toContainText('This run has 1 call from the Bench');
  await expect(pane('Objects')).toContainText('binary tree of 15');
  await openPane(page, 'Bench');
  await button('Step through tree.insert(5)').click();
  await button('Step into').click();
  await expect(line).toContainText('const fresh');
  await button('Undo the last call').click();
  await expect(pane('Objects')).toContainText('binary tree of 14');
});

test('a call in a game moves a card on its table, and one click returns to the game', async ({
  page,
}) => {
  const { button, pane, open } = await openDebugger(page, 'debug/war/?seed=7&step=999999');
  const table = await pane('Card table').innerText();
  await type(await open('Bench'), 'Call', 'hands[0].takeTop()');
  await expect(pane('Card table')).toContainText('51');
  await button('Back to the program’s own run').click();
  await expect(pane('Card table')).toHaveText(table, { useInnerText: true });
});

test('a program’s questions are answered in Output, and then stepped back through', async ({
  page,
}) => {
  await openPlayground(page);
  await runProgram(
    page,
    `const keyboard = require('readline-sync');
let total = 0;
while (keyboard.question('Twist? ') === 'y') total += 7;
console.log('\\x1b[31mTotal ' + total);`,
  );
  const { button, pane, timeline } = debuggerIn(page);
  const output = pane('Output');
  for (const [asked, answer] of ['y', 'y', 'n'].entries()) {
    await expect(output.locator('.line')).toHaveCount(asked + 1);
    await type(output, 'Answer', answer);
  }
  await expect(output.getByText('Total 14', { exact: true })).toBeVisible();
  await page.keyboard.press('Enter');
  await page.reload();
  await fullEditor(page, 'Program');
  await button('Run').click();
  await expect(output).toContainText('Total 14');
  await button('Undo answer').click();
  await expect(output).not.toContainText('Total');
  await expectAccessible(page);
  await timeline.press('Home');
  await expect(output).not.toContainText('Twist');
});

test('a machine under any name follows its own actor, and takes the events of its state', async ({
  page,
}) => {
  await openPlayground(page);
  await runProgram(
    page,
    `import { createActor, createMachine } from 'xstate';
const card = createMachine({
  initial: 'down',
  states: { down: { on: { FLIP: 'up' } }, up: { on: { TAKE: 'taken' } }, taken: {} },
});
createActor(card).start().send({ type: 'FLIP' });
console.log('once');`,
  );
  const { button, pane, state } = debuggerIn(page);
  await expect(state).toHaveText('up');
  await expect(button('Send FLIP')).toHaveCount(0);
  await button('Send TAKE').click();
  await expect(state).toHaveText('taken');
  await expect(pane('Output')).toHaveText('once');
});

test('a condition is found early and late in a long run, in both directions', async ({ page }) => {
  await openPlayground(page);
  await runProgram(page, 'let sum = 0;\nfor (let i = 0; i < 40000; i++) {\n  sum += i;\n}');
  const { root, button, timeline } = debuggerIn(page);
  await expect(timeline).toHaveValue(/^800\d\d$/);
  await breakAt(page, 3);
  await type(await openPane(page, 'Breakpoints'), /^Condition/, 'i === 10 || i === 39000');
  const isAt = (i) =>
    expect(root.getByRole('note', { name: `i = ${i}`, exact: true })).toBeVisible();
  await button('Continue backwards').click();
  await isAt(39000);
  await button('Continue backwards').click();
  await isAt(10);
  await button('Continue').click();
  await isAt(39000);
});

test('answers outlast an edit, but are not given to a new question', async ({ page }) => {
  const editor = await openPlayground(page);
  const greeting = 'const name = prompt("Name?");\nconsole.log("Hello " + name);';
  await runProgram(page, greeting);
  const output = debuggerIn(page).pane('Output');
  await type(output, 'Answer', 'Al');
  await expect(output).toContainText('Hello Al');
  await replaceText(editor, `const bet = prompt("Bet?");\n${greeting}`);
  await expect(output.locator('.line')).toHaveText(['Bet?']);
  await replaceText(editor, greeting.replace('Name?', 'Who?'));
  await expect(output).toContainText(/Who\?.*Hello Al/);
});

test('on a phone, the whole workbench is in the window', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPlayground(page);
  const { root, button, timeline } = debuggerIn(page);
  await button('Run').click();
  await expect(timeline).toBeVisible();
  expect(
    await root.evaluate((element) => element.getBoundingClientRect().bottom + scrollY),
  ).toBeLessThanOrEqual(740);
});
