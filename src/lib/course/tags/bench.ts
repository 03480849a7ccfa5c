import { Debugger } from './debugger.ts';
import type { Resolver } from './resolver.ts';

/** A debugger that stands at the end of a program, whose objects are then ready for calls. */
export const Bench: Resolver = {
  required: ['program', 'title'],
  optional: ['name', 'panes'],
  resolve(tag, lesson) {
    const usual = { panes: 'bench objects', buttons: 'back into', end: '' };
    return Debugger.resolve({ ...tag, attributes: { ...usual, ...tag.attributes } }, lesson);
  },
};
