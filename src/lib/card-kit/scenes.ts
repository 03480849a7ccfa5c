import type { Setup } from '#lib/debugger/setup.ts';
import type { Run } from '#lib/debugger/state/run.ts';
import type { GameSetup } from '#lib/games/setup.ts';
import { places } from '#lib/table/places.ts';
import type { Scene } from '#lib/table/scene.ts';
import { remembered } from '#lib/trace/query/remembered.ts';

const SCENES_KEPT = 64;

/** The debugger hands a set-up's `table`, `plot` and `play` on without reading them. */
export function gameIn(setup: Setup = {}): Partial<GameSetup> {
  return setup as Partial<GameSetup>;
}

const scenesOf = remembered((_: Run) => new Map<number, Scene>());

/** The table at a step. One line's end is the next one's start, so the latest scenes are kept. */
export function sceneAt(run: Run, step: number): Scene | null {
  const layout = gameIn(run.exhibit.setup).table;
  if (!layout) return null;
  const scenes = scenesOf(run);
  const scene = scenes.get(step) ?? places(run.recording, layout, step);
  scenes.delete(step);
  scenes.set(step, scene);
  if (scenes.size > SCENES_KEPT) scenes.delete(scenes.keys().next().value!);
  return scene;
}
