import type { Matrix } from '#lib/notebook/labs/report.ts';

/** Values outside these get the faintest or the strongest shade. */
export const RANGE = [0.6, 1.4] as const;
const SHADES = 17;

export interface Shade {
  readonly opacity: number;
  readonly path: string;
}

/** A matrix as one SVG path for each shade: thousands of elements would be slow to redraw. */
export function shadesOf({ marks, columns }: Matrix): Shade[] {
  const paths: string[] = Array(SHADES).fill('');
  marks.forEach(({ value }, index) => {
    const share = Math.min(Math.max((value - RANGE[0]) / (RANGE[1] - RANGE[0]), 0), 1);
    const [x, y] = [index % columns.length, Math.floor(index / columns.length)];
    paths[Math.round(share * (SHADES - 1))] += `M${x} ${y}h1v1h-1z`;
  });
  return paths.map((path, shade) => ({ path, opacity: shade / (SHADES - 1) }));
}

/** The first label, and one at each quarter, placed in percentages. */
export function quarters(labels: readonly string[]): { label: string; at: number }[] {
  const every = Math.ceil(labels.length / 4);
  return labels
    .map((label, index) => ({ label, at: (100 * (index + 0.5)) / labels.length }))
    .filter((_, index) => index % every === 0 || index === labels.length - 1);
}
