import { format, inspect } from 'node-inspect-extracted';
import { printTable } from '#lib/trace/record/console-table.ts';

Object.assign(globalThis, { faceupFormatter: { format, inspect, printTable } });
