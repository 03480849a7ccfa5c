import type { Suit } from '#lib/cards/card.ts';

/** Each suit's outline, in a square from -10 to 10. Fonts would draw emoji on some phones. */
export const SUIT_SHAPES: Readonly<Record<Suit, string>> = {
  clubs:
    'M-3.4-2.2a4.6 4.6 0 1 1 6.8 0a4.6 4.6 0 1 1-2.5 6.2Q1.2 8.2 3.6 10h-7.2Q-1.2 8.2-.9 4a4.6 4.6 0 1 1-2.5-6.2z',
  diamonds: 'M0-10Q3.4-4.4 8 0Q3.4 4.4 0 10Q-3.4 4.4-8 0Q-3.4-4.4 0-10z',
  hearts: 'M0 9.6C-2.6 4.6-9.4 1-9.4-4.2c0-6 8-7 9.4-.8c1.4-6.2 9.4-5.2 9.4.8C9.4 1 2.6 4.6 0 9.6z',
  spades:
    'M0-10C2.6-5.4 9-2.4 9 2.4c0 4.8-6 5.6-8.2 1.8Q1.2 8.2 3.6 10h-7.2Q-1.2 8.2-.8 4.2C-3 8-9 7.2-9 2.4C-9-2.4-2.6-5.4 0-10z',
};

/** Pips as [column, row], each from -1 to 1, for the ranks two to ten. */
type Pip = readonly [number, number];

const middle = (...rows: number[]): Pip[] => rows.map((row) => [0, row]);
const sides = (...rows: number[]): Pip[] =>
  rows.flatMap((row): Pip[] => [
    [-1, row],
    [1, row],
  ]);

export const PIPS: Readonly<Record<number, readonly Pip[]>> = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: sides(-1, 1),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  10: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

type Paint = `var(--${string})` | 'currentColor';
type Figure = readonly (readonly [Paint, string])[];

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const BODY: Figure = [
  ['currentColor', 'M-27 0q0-16 19-20h16q19 4 19 20z'],
  ['var(--card-gold)', 'M-14-18.5l6-1.5h16l6 1.5L7 0H-7z'],
  ['var(--card-blue)', 'M-8-20h16L3 0h-6z'],
  ['var(--chip-paper)', dot(-17, -6, 1.6) + dot(17, -6, 1.6) + dot(0, -6, 1.6)],
  ['var(--card-skin)', 'M-8-38h16v9q0 7-4 9l-4 4-4-4q-4-2-4-9z'],
  ['var(--chip-ink)', dot(-3.4, -31, 1) + dot(3.4, -31, 1) + 'M-2.4-25.5h4.8q-2.4 2-4.8 0'],
];

/** The upper half of each court card, standing on the origin, 54 wide and 52 high. */
export const COURT: Readonly<Record<number, Figure>> = {
  11: [
    ['var(--card-gold)', 'M-9-38h18q4 12 3 15h-24q-1-3 3-15M21-8v-30l-3-3 4-9 4 9-3 3v30z'],
    ...BODY,
    ['var(--card-gold)', 'M0-43q-4-10-17-7q4 7 17 7'],
    ['var(--card-blue)', 'M-10-36q-6-8 8-9q19-2 12 9z'],
  ],
  12: [
    ['var(--chip-ink)', 'M-8-39h16q5 6 5 13q0 4 3 9h-32q3-5 3-9q0-7 5-13M21.4-10v-18h1.2v18z'],
    ...BODY,
    ['currentColor', dot(19, -30, 2.4) + dot(25, -30, 2.4) + dot(22, -33, 2.4) + dot(22, -27, 2.4)],
    [
      'var(--card-gold)',
      'M-9-36l-2-9 6 4 5-7 5 7 6-4-2 9q-9-3-18 0' +
        dot(0, -49, 1.7) +
        dot(-11, -46, 1.5) +
        dot(11, -46, 1.5) +
        dot(22, -30, 1.5),
    ],
  ],
  13: [
    ['var(--card-blue)', 'M-9-38h18l3 17h-24zM20.5-19v-26l2-5 2 5v26z'],
    ...BODY,
    ['var(--card-blue)', 'M-8-29l3 3 5-2 5 2 3-3q1 10-8 15q-9-5-8-15M-3-24.5q3 2.5 6 0z'],
    ['var(--card-gold)', 'M-10-36l-3-14 7 6 6-8 6 8 7-6-3 14zM17.5-20h10v2.5H24v8h-3v-8h-3.5z'],
    ['currentColor', dot(0, -40.5, 1.7)],
  ],
};

export function isRed(suit: Suit): boolean {
  return suit === 'diamonds' || suit === 'hearts';
}
