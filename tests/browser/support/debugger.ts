import { expect } from './test.ts';

/** The parts of one debugger, by the names that users and scripts rely on. */
export function debuggerIn(scope) {
  const root = scope.getByRole('group', { name: /^Debugger/ }).first();
  const button = (name) => root.getByRole('button', { name, exact: true });
  const pane = (name) => root.getByRole('tabpanel', { name, exact: true });
  const timeline = root.getByRole('slider', { name: 'Timeline' });
  return {
    root,
    button,
    pane,
    timeline,
    status: root.getByRole('status'),
    line: pane('Source').locator('[aria-current]'),
    state: pane('Statechart').locator('[aria-current]'),
    step: async () => Number(await timeline.inputValue()),
    async open(name) {
      await root.getByRole('tab', { name, exact: true }).click();
      return pane(name);
    },
    /** Presses a button until it can go no further, and gives the states that it went through. */
    exhaust: (name) =>
      button(name).evaluate(async (element) => {
        const chart = element.closest('.debugger').querySelector('[aria-label=Statechart]');
        const states = [];
        while (element.ariaDisabled !== 'true') {
          element.click();
          await Promise.resolve();
          states.push(chart.querySelector('[aria-current]')?.textContent.trim());
        }
        return states;
      }),
  };
}

export async function openDebugger(page, address) {
  await page.goto(address);
  const parts = debuggerIn(page);
  await expect(parts.timeline).toBeVisible();
  return parts;
}
