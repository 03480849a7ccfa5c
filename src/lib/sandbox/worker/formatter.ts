import { format, inspect } from 'node-inspect-extracted';

Object.assign(globalThis, { faceupFormatter: { format, inspect } });
