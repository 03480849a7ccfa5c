export { cardKit } from '#lib/card-kit/plugin.ts';
export type { TableLayout } from '#lib/cards/layout.ts';
export type { GameSetup } from '#lib/games/setup.ts';
