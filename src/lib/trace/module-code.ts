import type { Module } from './program.ts';

/** Opens the code of every module but a sloppy script. */
export const STRICT = '"use strict";\n';

/** Puts code around a compiled module's own. A strict module stays strict. */
export function surrounded(module: Module, before: string, after = ''): Module {
  const directive = module.code.startsWith(STRICT) ? STRICT : '';
  return { ...module, code: directive + before + module.code.slice(directive.length) + after };
}
