import { createRequire } from 'node:module';
import type { EffectfulJob } from './effectful-thread.ts';
import { PEER_MILLISECONDS } from './measure.ts';
import { inThread } from './peers.ts';

interface Babel {
  transformSync(code: string, options: object): { code: string };
}

/** With the preset and options of Effectful's own launcher, but for the runtime. */
function instrument(script: string): string {
  const require = createRequire(createRequire(import.meta.url).resolve('@effectful/debugger'));
  const babel: Babel = require('@babel/core');
  const preset = require.resolve('./config/babel/preset-zero-config');
  // The default runtime opens a WebSocket to an editor. This one is the engine alone.
  const options = { rt: '@effectful/debugger/main', timeTravel: true, preInstrumentedLibs: true };
  return babel.transformSync(script, {
    filename: 'workload.js',
    presets: [[preset, options]],
    babelrc: false,
    configFile: false,
    compact: true,
  }).code;
}

/**
 * Doubles the size until a run lasts as long as the other peers', so that it warms up as they do.
 * `stepsAt` gives the recorder's count, since Effectful divides a program into steps differently.
 */
export async function effectfulStepsASecond(
  plainScript: string,
  firstSize: number,
  stepsAt: (size: number) => Promise<number>,
): Promise<number> {
  const script = instrument(plainScript);
  for (let size = firstSize; ; size *= 2) {
    const time = await inThread<EffectfulJob>('effectful-thread', { script, size });
    if (time >= PEER_MILLISECONDS) return (1000 * (await stepsAt(size))) / time;
  }
}
