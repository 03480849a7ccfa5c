import { home, parts } from 'virtual:course/outline';
import { listed } from '#lib/site/home/listed.ts';
import type { PageServerLoad } from './$types';

export const load = (() => ({ home, parts: parts.map(listed) })) satisfies PageServerLoad;
