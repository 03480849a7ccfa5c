import glossary from 'virtual:course/glossary';
import type { PageServerLoad } from './$types';

export const load = (() => glossary) satisfies PageServerLoad;
