import { describe, expect, test } from 'vitest';
import { pictureIn, wordsOf } from '#lib/notebook/questions/memory-layout.ts';
import { recordGame } from '../support/record.ts';
import { ask, askAt, CARD } from './support.ts';

const verdictsOf = ({ form, verdict }) =>
  Object.fromEntries(
    form.choices.map(({ label }) => label.replaceAll('`', '')).map((one) => [one, verdict(one)]),
  );
const like = (text) => expect.stringContaining(text);

describe('an arrow', () => {
  const CHAIN = `let top = { n: 1, below: { n: 2, below: null } };\nconst link = top;\n`;

  test('can go to any object on show, a new one or null', async () => {
    expect(verdictsOf(await ask('arrow', `${CHAIN}top = link.below; // ?`))).toEqual({
      'Object #1': like('point at a field'),
      'Object #2': 'right',
      'a new object': like('makes a copy'),
      null: 'wrong',
    });
  });

  test('to an object that is yet to be made does not show that object', async () => {
    const { words, verdict, memory } = await ask('arrow', `${CHAIN}top = { n: 3 }; // ?`);
    expect(words).not.toContain('Object #3');
    expect([verdict('a new object'), verdict('Object #1')]).toEqual(['right', like('changes the')]);
    expect(wordsOf(memory.after)[0]).toContain('top refers to Object #3 (just changed)');
  });

  test('can reach each card of an array, and tells two equal cards apart', async () => {
    const twins = `${CARD}const hand = [new Card(2, 'clubs'), new Card(2, 'clubs')];\n`;
    const verdicts = verdictsOf(await ask('arrow', `${twins}const card = hand[1]; // ?`));
    const cards = Object.keys(verdicts).filter((label) => /^Card #\d+ 2♣$/.test(label));
    expect(cards.map((label) => verdicts[label])).toEqual([like('number 1'), 'right']);
  });

  test('in a long chain is folded to fit a phone, with every box and arrow kept', async () => {
    const chain = 'let top = null;\nfor (const n of [1, 2, 3, 4, 5]) top = { n, below: top };\n';
    const { before } = (await ask('arrow', `${chain}top = top.below; // ?`)).memory;
    const [wide, narrow] = [Infinity, 360].map((width) => pictureIn(before, width));
    expect([wide.bounds.width > 600, narrow.bounds.width < 400]).toEqual([true, true]);
    expect([narrow.boxes.length, narrow.arrows.length]).toEqual([6, 5]);
  });
});

describe('the next line', () => {
  test('after a call is inside it', async () => {
    const source = 'function f() {\nreturn 1;\n}\nf(); // ?\nconsole.log(2);';
    expect(verdictsOf(await ask('line', source))).toEqual({
      'line 2': 'right',
      'line 5': like('over in one step'),
    });
  });

  test('after a return is the line that waits, or the one that starts next', async () => {
    const source = 'function f() {\nreturn 1; // ?\nf();\n}\nf();\nconsole.log(2);';
    expect(verdictsOf(await ask('line', source))).toEqual({
      'line 3': like('after a `return`'),
      'line 5': 'right',
      'line 6': 'right',
    });
  });

  test('after a loop’s body is its head', async () => {
    const source = 'let n = 0;\nwhile (n < 2) {\nn += 2;\nn--; // ?\n}\nconsole.log(n);';
    expect(verdictsOf(await ask('line', source))).toEqual({
      'line 1': 'wrong',
      'line 2': 'right',
      'line 3': like('straight round'),
      'line 6': like('ends straight'),
    });
  });

  test.each([
    ['const a = 3, b = 3;', 'a < b', like('two equal numbers')],
    ['const a = 4, b = 3;', 'a < b', 'wrong'],
    ['const a = [1], b = [1];', 'a === b', like('compares what two objects hold')],
    ['const a = [1], b = [2];', 'a === b', 'wrong'],
    ['const a = new Set([[1]]), b = [1];', 'a.has(b)', like('compares what objects hold')],
  ])('with %s and if (%s) is in the else', async (values, condition, other) => {
    const branches = '{ // ?\nconsole.log(1);\n} else {\nconsole.log(2);\n}';
    const { verdict, truth } = await ask('line', `${values}\nif (${condition}) ${branches}`);
    expect(['line 5', 'line 3'].map(verdict)).toEqual(['right', other]);
    expect(truth).toContain(`\`${condition}\` is false`);
  });

  test('is asked with the same code on show, whether or not the function returns', async () => {
    const source = (n) => `function f(n) {\nif (n) return; // ?\nn++;\n}\nconst n = ${n};\nf(n);`;
    const [stays, returns] = await Promise.all([0, 1].map((n) => ask('line', source(n))));
    expect([stays.key, returns.key]).toEqual(['0:3', '0:6']);
    expect([stays.listings, stays.prompt]).toEqual([returns.listings, returns.prompt]);
  });
});

describe('the method that runs', () => {
  const FAMILY = `class Pile { add() { return 1; }
      put() {
        this.add(); // THIS
      } }
    class Waste extends Pile { add() {
      return super.add(); // SUPER
    } }
    class Heap extends Waste {}
    const pile: Pile = new Heap();
    pile.add(); // TYPED
    pile.put();`;
  const askOn = async (mark) => verdictsOf(await ask('method', FAMILY.replace(mark, '?')));

  test('is looked for from the object’s class, whatever the variable’s type', async () => {
    expect(await askOn('TYPED')).toEqual({
      Pile: like('declared type'),
      Waste: 'right',
      Heap: like('own copy'),
    });
  });

  test('for this is not the one beside the call, and for super is the one above', async () => {
    expect(await askOn('THIS')).toMatchObject({ Pile: like('stays in'), Waste: 'right' });
    expect(await askOn('SUPER')).toEqual({ Pile: 'right', Waste: like('`super`'), Heap: 'wrong' });
  });
});

describe('the next state', async () => {
  const [tie, plain] = await Promise.all(
    ['7C 2C / 7D 5D', '7C 2C / 8D 5D'].map((hands) => recordGame('war', 1, { hands })),
  );
  const askIn = (game, state, options) =>
    askAt('state', game, game.machine.entriesTo(state)[0], options);

  test('is asked in the same words and code, whichever way the guard will go', () => {
    const [one, other] = [tie, plain].map((game) => askIn(game, 'revealing'));
    expect([one.key, other.key]).toEqual(['war.staking', 'collecting']);
    const shown = ({ prompt, code, form }) => [prompt, code, form.choices, form.position.before];
    expect(shown(one)).toEqual(shown(other));
    expect(one.form.position.before).toEqual({ active: ['revealing'], taken: [], guards: [] });
    expect(one.code).toContain('return this.#leader === null;');
    expect(one.words).toContain('#leader is null');
    expect(['collecting', 'checking'].map(one.verdict)).toEqual(['wrong', like('either way')]);
    expect(one.verdict('war.returning')).toEqual(like('arrow to a box'));
  });

  test('is asked from the state’s rest, even at a moment inside its guard', () => {
    const { step } = askIn(tie, 'revealing');
    expect(tie.stack.frameAt(step + 2).name).toBe('War.isTie');
    expect(askAt('state', tie, step + 2)).toMatchObject({ step, key: 'war.staking' });
  });

  test('may be one that is left at once, whose own guards can then be asked about', () => {
    expect(askIn(plain, 'collecting').key).toBe('checking');
    const { truth } = askIn(plain, 'checking', { known: ['Pile', 'position'] });
    expect(truth).toMatch(/^`bothAreOut` is false.*`isRepeating` is false.*`revealing`\.$/);
  });
});

test('a function that a condition skips is on show, as it would be if it ran', async () => {
  const source = `function first() {\n  return 1;\n}\nconst isFirst = false;\nif (isFirst) first(); // ?\nconsole.log(2);`;
  const long = source.replace('const isFirst', `${'console.log(0);\n'.repeat(20)}const isFirst`);
  expect((await ask('line', long)).code).toContain('return 1;');
});

test('a question on an arrow function is not taken for one on its whole line', async () => {
  const { prompt } = await ask('value', '[3].filter((n) => n > 2); // ?', { nth: 2 });
  expect(prompt).toMatch(/^The arrow function on line 1/);
});
