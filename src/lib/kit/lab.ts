export type * from '#lib/notebook/labs/lab.ts';
export * from '#lib/notebook/labs/choices.ts';
export * from '#lib/notebook/labs/counts.ts';
export * from '#lib/notebook/labs/meter.ts';
export * from '#lib/notebook/labs/numbers.ts';
export * from '#lib/notebook/labs/report.ts';
export * from '#lib/notebook/labs/tally.ts';
