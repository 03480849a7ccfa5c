// For `window.prompt` and its kin. There is no page behind it.
import { defineGlobals } from './outside.ts';

defineGlobals({ window: globalThis });
