export type { Term } from '#lib/course/terms.ts';
