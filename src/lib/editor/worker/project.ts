import {
  createSystem,
  createVirtualTypeScriptEnvironment,
  type VirtualTypeScriptEnvironment,
} from '@typescript/vfs';
import ts from 'typescript';
import type { Files } from '#lib/editor/prepared.ts';
import { MOVED } from '#lib/trace/compile/library-paths.ts';
import { DECLARATIONS, GLOBALS_FILE, LIBRARY, XSTATE_FOLDER } from './texts.ts';

/** Programs have a folder to themselves, so that no file of theirs can replace a declaration. */
export const ROOT = '/program/';

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ESNext,
  lib: ['lib.esnext.d.ts'],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  paths: {
    '#lib/*': [`${ROOT}#lib/*`],
    'faceup/*': [`${ROOT}#lib/kit/*.ts`],
    ...Object.fromEntries([...MOVED].map(([path, now]) => [path, [ROOT + now]])),
    xstate: [`${XSTATE_FOLDER}index.d.ts`],
  },
  allowImportingTsExtensions: true,
  allowJs: true,
  resolveJsonModule: true,
  noEmit: true,
};

let environment: VirtualTypeScriptEnvironment | undefined;
let shown: Files = {};

function open(): VirtualTypeScriptEnvironment {
  const texts = new Map(DECLARATIONS);
  for (const [path, text] of LIBRARY) texts.set(ROOT + path, text);
  return createVirtualTypeScriptEnvironment(createSystem(texts), [GLOBALS_FILE], ts, OPTIONS);
}

/** The language service, seeing these files over the library. Editors share it, and take turns. */
export function serviceFor(files: Files): ts.LanguageService {
  environment ??= open();
  for (const path of Object.keys({ ...shown, ...files })) {
    if (files[path] === shown[path]) continue;
    const text = files[path] ?? LIBRARY.get(path);
    // The virtual file system takes an empty file for a missing one.
    if (text !== undefined) environment.createFile(ROOT + path, text || '\n');
    else environment.deleteFile(ROOT + path);
  }
  shown = files;
  return environment.languageService;
}
