import definitions from 'virtual:glossary';
import type { PageServerLoad } from './$types';

export const load = (() => ({ definitions })) satisfies PageServerLoad;
