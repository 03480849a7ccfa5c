import { home, parts } from 'virtual:course';
import type { PageServerLoad } from './$types';

export const load = (() => ({ home, parts })) satisfies PageServerLoad;
