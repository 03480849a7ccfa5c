import { parts } from 'virtual:course';
import type { PageServerLoad } from './$types';

export const load = (() => ({ parts })) satisfies PageServerLoad;
