export const STOCK = 0;
export const WASTE = 1;
export const COLUMNS: readonly number[] = [6, 7, 8, 9, 10, 11, 12];

/** Indexed by a pile's number. */
export const PILE_NAMES: readonly string[] = [
  'Stock',
  'Waste',
  'Foundation 1',
  'Foundation 2',
  'Foundation 3',
  'Foundation 4',
  'Column 1',
  'Column 2',
  'Column 3',
  'Column 4',
  'Column 5',
  'Column 6',
  'Column 7',
];
