import {
  anyInteger,
  expectEqual,
  expectTrue,
  test,
  testCalls,
} from 'faceup/card-tests';
import type { Model, View } from './given.ts';
import { Controller } from './solution.ts';

const EMPTY = 2;

interface Seen {
  marked: number | null;
  /** The calls on the model and the view, but for marking. */
  calls: string[];
}

type Clicker = Pick<Controller, 'click'>;

function tableOf(
  control: (model: Model, view: View) => Clicker,
  allows: Model['move'],
): Seen & Clicker {
  const seen: Seen = { marked: null, calls: [] };
  const model = {
    isEmpty: (pile: number) => pile === EMPTY,
    move(from: number, to: number): boolean {
      seen.calls.push(`move(${from}, ${to})`);
      return allows(from, to);
    },
  };
  const controller = control(model, {
    mark: (pile) => (seen.marked = pile),
    update: () => seen.calls.push('update()'),
    complain: () => seen.calls.push('complain()'),
  });
  return Object.assign(seen, {
    click: (pile: number) => controller.click(pile),
  });
}

const yours = (model: Model, view: View): Clicker =>
  new Controller(model, view);

/** Clicks on a table whose model always gives the same answer. */
function after(clicks: number[], isLegal = true): Seen {
  const table = tableOf(yours, () => isLegal);
  for (const pile of clicks) table.click(pile);
  return table;
}

function expectSeen(
  seen: Seen,
  marked: number | null,
  ...calls: string[]
): void {
  expectEqual('The calls', seen.calls, calls);
  expectEqual('The marked pile', seen.marked, marked);
}

test('A first click marks its pile', () => expectSeen(after([10]), 10));

test('Unless the pile is empty', () => {
  expectSeen(after([EMPTY, 10]), 10);
});

test('A second click on the same pile unmarks it', () => {
  expectSeen(after([10, 10]), null);
});

test('A second click elsewhere moves, and updates the view', () => {
  expectSeen(after([10, 6]), null, 'move(10, 6)', 'update()');
});

test('A refused move draws a complaint', () => {
  expectEqual('The calls', after([7, 9], false).calls, [
    'move(7, 9)',
    'complain()',
  ]);
});

test('After a refusal, the next click is a first click', () => {
  const { marked, calls } = after([7, 9, 10], false);
  expectTrue(
    !calls.includes('move(7, 10)'),
    'It tried another move from the old pile.',
  );
  expectEqual('The marked pile', marked, 10);
});

test('Pile 0 can be a source', () => {
  expectSeen(after([0, 1]), null, 'move(0, 1)', 'update()');
});

test('Under house rules that allow anything, every move is tried', () => {
  const isTried = (from: number, to: number): boolean =>
    after([from, to]).calls.includes(`move(${from}, ${to})`);
  expectTrue(isTried(10, 6), 'Not even an ordinary move was tried.');
  for (let from = 0; from < 13; from++) {
    for (let to = 0; to < 13; to++) {
      if (from === to || from === EMPTY) continue;
      expectTrue(
        isTried(from, to),
        'Some moves never reach the model.',
      );
    }
  }
});

function byTheRules(model: Model, view: View): Clicker {
  let from: number | null = null;
  return {
    click(pile) {
      if (from !== null && from !== pile)
        view[model.move(from, pile) ? 'update' : 'complain']();
      from = from === null && !model.isEmpty(pile) ? pile : null;
      view.mark(from);
    },
  };
}

const allowsSome = (from: number, to: number): boolean =>
  (from + to) % 3 > 0;

testCalls('Any clicks, on two tables at once, work', {
  answer: () => tableOf(yours, allowsSome),
  model: () => tableOf(byTheRules, allowsSome),
  commands: { click: [anyInteger(0, 12)] },
  observers: {
    'The calls': ({ calls }) => calls,
    'The marked pile': ({ marked }) => marked,
  },
  most: 40,
});
