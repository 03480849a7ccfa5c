const size = 10 * 52;

/** The moves that it takes to empty them from index 0. */
export const tenDecks = (size * (size - 1)) / 2;
