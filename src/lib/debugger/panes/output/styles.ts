/** Black and white would each vanish in one theme, so both are `ink`. */
const HUES = ['ink', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'ink'] as const;
export type Hue = (typeof HUES)[number] | 'grey';

export interface Style {
  readonly colour?: Hue;
  readonly wash?: Hue;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly italic?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
  readonly struck?: boolean;
}

const CHANGES: Readonly<Record<number, Style>> = {
  ...{ 1: { bold: true }, 2: { dim: true }, 22: { bold: false, dim: false } },
  ...{
    3: { italic: true },
    23: { italic: false },
    4: { underline: true },
    24: { underline: false },
  },
  ...{ 7: { inverse: true }, 27: { inverse: false }, 9: { struck: true }, 29: { struck: false } },
  ...{ 39: { colour: undefined }, 49: { wash: undefined }, 90: { colour: 'grey' } },
};
const [COLOUR, WASH] = [38, 48];

/** Applies the numbers of one `ESC [ … m`. Any colour becomes the nearest that both themes can show. */
export function styleAfter(before: Style, numbers: string): Style {
  const codes = numbers.split(/[;:]/).map(Number);
  let style = before;
  while (codes.length > 0) {
    const code = codes.shift()!;
    const [tens, hue] = [Math.floor(code / 10), HUES[code % 10]];
    if (code === 0) style = {};
    else if (code in CHANGES) style = { ...style, ...CHANGES[code] };
    else if (code === COLOUR) style = { ...style, colour: takeHue(codes) };
    else if (code === WASH) style = { ...style, wash: takeHue(codes) };
    else if (tens === 3 || tens === 9) style = { ...style, colour: hue };
    else if (tens === 4 || tens === 10) style = { ...style, wash: hue };
  }
  return style;
}

/** `2;r;g;b`, or `5;n` for one of 16 names, a cube of 6 × 6 × 6, and greys. */
function takeHue(codes: number[]): Hue {
  if (codes.shift() === 2) return nearest(codes.splice(0, 3));
  const index = codes.shift() ?? 0;
  if (index < 16) return HUES[index % 8];
  return index >= 232
    ? 'grey'
    : nearest([36, 6, 1].map((size) => Math.floor((index - 16) / size) % 6));
}

function nearest(channels: readonly number[]): Hue {
  const middle = (Math.min(...channels) + Math.max(...channels)) / 2;
  return HUES[channels.reduce((bits, channel, at) => bits + (channel > middle ? 1 << at : 0), 0)];
}
