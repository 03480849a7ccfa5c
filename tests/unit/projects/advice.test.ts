import { expect, test } from 'vitest';
import { checkoutChecker } from '#lib/course/exercises/compile.ts';
import { survey } from '#lib/editor/survey/survey.ts';
import { advise } from '#lib/notebook/projects/advice/advise.ts';
import { Evidence } from '#lib/notebook/projects/advice/evidence.ts';

const REVIEW = `import * as main from '../main.ts';
class View { show(piles) { return piles; } }
main.make?.();
main.run?.(new View());`;

/** What is seen in a program, and the text of the line that it points to. */
async function look(sign, code) {
  const { compile, sandbox } = await checkoutChecker();
  const program = await compile('checks/review.ts', {
    'checks/review.ts': REVIEW,
    'main.ts': code,
  });
  const recording = await sandbox.record({ program, maxSteps: 100_000 });
  expect(recording.error).toBeNull();
  const [found] = advise(
    [{ title: '', why: '', sign }],
    new Evidence(survey({ 'main.ts': code }), recording),
  );
  if (found?.step !== undefined)
    expect(recording.siteAt(found.step).line).toBe(found.places[0].line);
  return found && [found.seen, code.split('\n')[found.places[0].line - 1].trim()];
}

const hand = (members, use) =>
  `class Hand {\n${members}\n}\nexport function run() {\nconst hand = new Hand();\n${use}\n}`;
const card = (members) =>
  `class Card {\n${members}\n}\nexport function run() { for (let n = 0; n < 52; n++) new Card(n); }`;
const game = (members, more = '') =>
  `class Pile { takeTop() { return 1; } }\nclass Game { pile = new Pile();\n${members}\n}\n${more}\nexport function run() { new Game().play(); }`;
const PILES = 'class Pile { add() { return 1; } hook() {} }\n';

// For each sign: programs that show it, with part of the sentence and of the line, and ones that do not.
const SIGNS = [
  {
    sign: { kind: 'leaked collection' },
    shown: [
      [
        hand('#cards = [];\nget cards() { return this.#cards; }', 'hand.cards.length;'),
        '`Hand.cards` hands `run` the very array that is in `Hand.#cards`',
        'get cards',
      ],
      [
        hand('cards = [];', 'hand.cards.push(1);'),
        '`run` changes the array in `Hand.cards`',
        'push',
      ],
      [
        hand('#cards = [];\ngetCards() { return this.#cards; }', ''),
        '`getCards` would hand',
        'getCards',
      ],
      [hand('readonly cards: number[] = [];', ''), '`Hand.cards` is public', 'readonly cards'],
      [
        hand(
          '#cards;\nkeep(cards) { this.#cards = cards; }',
          'const all = [];\nhand.keep(all);\nall.push(1);',
        ),
        '`run` changes the array',
        'all.push',
      ],
    ],
    sound: [
      hand('#cards = [];\nlist() { return [...this.#cards]; }', 'hand.list().push(1);'),
      hand('#cards = [];\nlist(): readonly number[] { return this.#cards; }', 'hand.list();'),
      hand('#cards = [2, 1];\nmix() { flip(this.#cards); }', 'hand.mix();') +
        '\nfunction flip(all) { return all.reverse(); }',
      hand(
        '#cards = [1];\ndrain() { const all = this.#cards; this.#cards = []; return all; }',
        'hand.drain().push(2);',
      ),
      hand(
        '#cards;\nkeep(cards) { this.#cards = cards; }',
        'const all = [];\nall.push(1);\nhand.keep(all);',
      ),
    ],
  },
  {
    sign: { kind: 'changeable value', objects: 52 },
    shown: [
      [
        card('constructor(public rank) {}'),
        '`Card.rank` is public and not `readonly`',
        'public rank',
      ],
      [
        card('#rank;\nconstructor(n) { this.#rank = n; }\nsetRank(n) { this.#rank = n; }'),
        'Through `setRank`',
        'setRank',
      ],
    ],
    sound: [
      card('constructor(readonly rank) {}'),
      card('constructor(private rank) {}'),
      card('rank;\nconstructor(n) { this.rank = n; Object.freeze(this); }'),
      card('next = null;\nconstructor(readonly rank) {}'),
    ],
  },
  {
    sign: { kind: 'shared state' },
    shown: [
      [
        'class War { static pot = []; }\nexport function run() {\nWar.pot.push(1);\n}',
        'what is in the static field `War.pot`',
        'push',
      ],
      [
        'let round = 0;\nexport function run() {\nround++;\n}',
        'the top-level variable `round`',
        'round++',
      ],
    ],
    sound: [
      'const SUITS = [1, 2];\nclass Card { static ACE = 1; }\nexport function run() { [...SUITS].push(Card.ACE); }',
      'export function run(all = []) { [].push(1); }\nconst tried = [];\ntried.push(1);\nrun();',
    ],
  },
  {
    sign: { kind: 'printing rules', calling: 'takeTop' },
    shown: [
      [
        game('play() { this.log(this.pile.takeTop()); }\nlog(text) { console.log(text); }'),
        '`Game.log` prints, and the same class',
        'console',
      ],
      [
        game(
          'play() { draw(this.pile);\nconsole.log(1);\ndraw(this.pile); }',
          'function draw(pile) { pile.takeTop(); }',
        ),
        'in between',
        'console',
      ],
    ],
    sound: [
      game(
        'play() { tell(this.pile.takeTop()); tell(this.pile.takeTop()); }',
        'function tell(text) { console.log(text); }',
      ),
      game('play() { this.pile.takeTop(); }\ndebug() { console.log(1); }'),
    ],
  },
  {
    sign: { kind: 'calls out', madeBy: 'make', to: 'View' },
    shown: [
      [
        'class Game { n = 1;\ndraw(view) { view.show([]); } }\nexport const make = () => new Game();\nexport function run(view) { make().draw(view); }',
        '`Game.draw` calls `View.show`',
        'view.show',
      ],
    ],
    sound: [
      'class Game { n = 1; tell(listener) { listener(); } }\nclass Control { go(view) { make().tell(() => view.show([])); } }\nexport const make = () => new Game();\nexport function run(view) { new Control().go(view); }',
    ],
  },
  {
    sign: { kind: 'live argument', to: 'View.show' },
    shown: [
      [
        'export function run(view) { const card = { up: false };\nview.show([[card]]);\ncard.up = true;\n}',
        'the very object that `View.show` was given',
        'card.up',
      ],
    ],
    sound: [
      'export function run(view) { const card = { up: false };\nview.show([[{ ...card }]]);\ncard.up = true;\n}',
    ],
  },
  {
    sign: { kind: 'wide class', having: 'takeTop', offers: ['takeTop'] },
    shown: [
      ['class Pile extends Array { takeTop() {} }', 'extends `Array`', 'Pile'],
      [
        'class Pile { takeTop() {}\ncards = [];\npeek() {} }',
        'also offers `cards` and `peek`',
        'cards',
      ],
    ],
    sound: [
      'class Pile { takeTop() {} #cards; private peek() {} static of() {} constructor(private n) {} }',
    ],
  },
  {
    sign: { kind: 'repeated loop' },
    shown: [
      [
        'for (let i = 0; i < 13; i++) [].push(Math.max(i, 1));\nfor (let k = 13; k < 26; k++) { [].push(Math.max(k, 2)) }',
        'These 2 loops',
        'let i',
      ],
    ],
    sound: [
      'for (let i = 0; i < 13; i++) [].push(Math.max(i, 1));\nfor (let i = 0; i < 13; i++) [].push(Math.min(i, 1));',
      'for (const a of [1]) [].push(a);\nfor (const b of [1]) [].push(b);',
    ],
  },
  {
    sign: { kind: 'kind test' },
    shown: [
      [
        `${PILES}class Stock extends Pile {}\nconst is = (pile) => pile instanceof Stock;`,
        '`pile instanceof Stock` asks',
        'instanceof',
      ],
      [
        "class Pile { kind = 'stock'; }\nfunction is(pile) { switch (pile.kind) {} }",
        '`switch (pile.kind)`',
        'switch',
      ],
    ],
    sound: [`${PILES}const is = (move) => move instanceof Error || move.type === 'flip';`],
  },
  {
    sign: { kind: 'refused override' },
    shown: [
      [
        `${PILES}class Stock extends Pile { add() { throw new Error(); } }`,
        'in `Stock` it only throws',
        'Stock',
      ],
      [`${PILES}class Stock extends Pile { add() {} }`, 'it does nothing', 'Stock'],
    ],
    sound: [
      `${PILES}class Stock extends Pile { hook() {} add() { if (this) throw new Error(); } }`,
    ],
  },
];

for (const { sign, shown, sound } of SIGNS) {
  test.concurrent(
    `the sign "${sign.kind}" is seen where it is true, and nowhere else`,
    async () => {
      for (const [code, seen, line] of shown) {
        expect(await look(sign, code), code).toEqual([
          expect.stringContaining(seen),
          expect.stringContaining(line),
        ]);
      }
      for (const code of sound) expect(await look(sign, code), code).toBeUndefined();
    },
  );
}
