import { fileURLToPath } from 'node:url';

/** The installed package's folder, from the bundle in `dist/`. */
export const PACKAGE = fileURLToPath(new URL('../', import.meta.url));
